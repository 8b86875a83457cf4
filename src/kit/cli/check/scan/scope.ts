import { childrenOf, keyName, type Node } from './syntax.ts';

export interface Binding {
  readonly scope: Scope;
  /** What it is declared as. */
  readonly value?: Node | null;
  /** The way into `value`, if it was destructured. An undefined key is one that is not known. */
  readonly path: readonly (string | undefined)[];
}

export class Scope {
  readonly parent: Scope | null;
  private readonly bindings = new Map<string, Binding>();
  /** The names that are assigned to anywhere, whose first value therefore proves nothing. */
  private readonly assigned: ReadonlySet<string>;

  /** With what `node` itself declares. */
  constructor(parent: Scope | null, node: Node, assigned = parent?.assigned ?? new Set<string>()) {
    this.parent = parent;
    this.assigned = assigned;
    if ('params' in node && Array.isArray(node.params)) {
      for (const param of node.params) this.declare(param);
    }
    if (node.type === 'CatchClause' && node.param) this.declare(node.param);
    const statements =
      node.type === 'SwitchStatement' ? node.cases.flatMap(childrenOf) : childrenOf(node);
    for (const statement of statements) {
      if (statement.type === 'VariableDeclaration') {
        for (const { id, init } of statement.declarations) this.declare(id, init);
      } else if (
        statement.type === 'FunctionDeclaration' ||
        statement.type === 'ClassDeclaration'
      ) {
        if (statement.id) this.declare(statement.id, statement);
      }
    }
  }

  find(name: string | undefined): Binding | undefined {
    return this.bindings.get(name ?? '') ?? this.parent?.find(name);
  }

  /** The global that an expression stands for, such as `Math.sin`, through any aliases. */
  globalName(node: Node, depth = 0): string | undefined {
    if (node.type === 'ChainExpression') return this.globalName(node.expression, depth);
    if (node.type === 'MemberExpression') {
      return member(this.globalName(node.object, depth), keyName(node.property, node.computed));
    }
    if (node.type !== 'Identifier' || depth > MAX_ALIASES) return undefined;
    const binding = this.find(node.name);
    if (!binding) return node.name;
    if (!binding.value || this.assigned.has(node.name)) return undefined;
    return binding.path.reduce(member, binding.scope.globalName(binding.value, depth + 1));
  }

  /** The value of a literal, of a constant that is one, or of a quotient or negative of those. */
  constant(node: Node | undefined, depth = 0): unknown {
    if (!node || depth > MAX_ALIASES) return undefined;
    const numberIn = (part: Node) => Number(this.constant(part, depth + 1));
    if (node.type === 'Literal') return node.value;
    if (node.type === 'UnaryExpression' && node.operator === '-') return -numberIn(node.argument);
    if (node.type === 'BinaryExpression' && node.operator === '/') {
      return numberIn(node.left) / numberIn(node.right);
    }
    if (node.type !== 'Identifier' || this.assigned.has(node.name)) return undefined;
    const binding = this.find(node.name);
    return binding?.path.length === 0
      ? binding.scope.constant(binding.value ?? undefined, depth + 1)
      : undefined;
  }

  private declare(pattern: Node, value?: Node | null, path: Binding['path'] = []): void {
    if (pattern.type === 'Identifier') {
      this.bindings.set(pattern.name, { scope: this, value, path });
    } else if (pattern.type === 'Property') {
      this.declare(pattern.value, value, [...path, keyName(pattern.key, pattern.computed)]);
    } else if (pattern.type === 'AssignmentPattern') {
      this.declare(pattern.left, value, path);
    } else {
      const inner = pattern.type === 'ObjectPattern' ? path : [...path, undefined];
      for (const part of childrenOf(pattern)) this.declare(part, value, inner);
    }
  }
}

const MAX_ALIASES = 8;

function member(owner: string | undefined, key: string | undefined): string | undefined {
  if (owner === undefined || key === undefined) return undefined;
  return owner === 'globalThis' ? key : `${owner}.${key}`;
}
