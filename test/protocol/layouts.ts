// A codec's shape in the notation of docs/authors/protocol.md.

/** Writes a record as the name that `nameOf` gives its fields. */
export function layoutOf(shape, nameOf) {
  return Object.entries(shape.fields)
    .map(([name, field]) => `${name} ${typeOf(field, nameOf)}`)
    .join(', ');
}

function typeOf(shape, nameOf) {
  switch (shape.kind) {
    case 'integer':
      return shape.name;
    case 'bool':
    case 'token':
    case 'count':
      return shape.kind;
    case 'chars':
      return `char[${shape.bytes}]`;
    case 'text':
    case 'blob':
      return `${shape.kind}(${shape.bytes})`;
    case 'choice':
      return `choice(${shape.options.join(', ')})`;
    case 'nullable':
      return `optional(${typeOf(shape.item, nameOf)})`;
    case 'list':
    case 'rest':
    case 'items':
      // The page says that every count is a u8, and `rest` has none.
      if (shape.kind !== 'rest' && shape.max > 255)
        throw new Error('The page has no notation for a list with a u16 count');
      return `${shape.kind}(${typeOf(shape.item, nameOf)}, ${shape.max})`;
    case 'struct':
    case 'packed':
      return nameOf(layoutOf(shape, nameOf), shape);
    default:
      throw new Error(`The page has no notation for a ${shape.kind}`);
  }
}

/** NaN where the size depends on the value. */
export function sizeOf(shape) {
  switch (shape.kind) {
    case 'integer':
      return Number(shape.name.slice(1)) / 8;
    case 'bool':
    case 'choice':
      return 1;
    case 'chars':
      return shape.bytes;
    case 'struct':
    case 'packed':
      return Object.values(shape.fields).reduce((sum, field) => sum + sizeOf(field), 0);
    default:
      return Number.NaN;
  }
}
