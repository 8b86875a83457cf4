import type { AnyNode } from 'acorn';

export type Node = AnyNode;

const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && 'type' in value;

export const childrenOf = (node: Node): Node[] => Object.values(node).flat().filter(isNode);

export function* descendants(node: Node): Generator<Node> {
  yield node;
  for (const child of childrenOf(node)) yield* descendants(child);
}

export const isFunctionOrClass = (node: Node | null | undefined): boolean =>
  /^(Arrow)?(Function|Class)(Expression|Declaration)$/.test(node?.type ?? '');

/** The name of a property, unless it is only known when the code runs. */
export function keyName(key: Node, computed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  return !computed && 'name' in key ? String(key.name) : undefined;
}

export const methodOf = (callee: Node): string | undefined =>
  callee.type === 'MemberExpression' ? keyName(callee.property, callee.computed) : undefined;

const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/;

/** What this node assigns to, or changes in place. */
export function targetOf(node: Node): Node | undefined {
  if (node.type === 'AssignmentExpression') return node.left;
  if (node.type === 'UpdateExpression') return node.argument;
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  return MUTATORS.test(methodOf(node.callee) ?? '') ? node.callee.object : undefined;
}

/** The `a` of `a.b[c]`. */
export function rootName(node: Node | undefined): string | undefined {
  if (node?.type === 'MemberExpression') return rootName(node.object);
  return node?.type === 'Identifier' ? node.name : undefined;
}
