// Walks the code that the rules can reach, and no other. A function counts once the rules name it,
// and a method once they call one of its name, so what only the bot or the view uses stays out.
import { type Binding, Scope } from './scope.ts';
import {
  childrenOf,
  descendants,
  isFunctionOrClass,
  keyName,
  methodOf,
  type Node,
  rootName,
  targetOf,
} from './syntax.ts';

const RULES = ['create', 'step', 'score', 'constructor'];
const NOT_RULES = ['bot', 'colours'];
const OPENS_SCOPE = /Function|^(Block|Switch|For\w*)Statement$|^CatchClause$|^StaticBlock$/;

export interface Visitor {
  /** Whether a part of a module is to be left out, even if the rules reach it. */
  ignores(node: Node): boolean;
  visit(node: Node, scope: Scope): void;
}

class Walk {
  private readonly visitor: Visitor;
  private readonly top: Scope;
  private readonly seen = new Set<Node>();
  private readonly reached = new Set<Binding | string>(RULES);
  /** Code that counts once its variable, or the name of its property, has been reached. */
  private readonly waiting = new Map<Binding | string, [Node, Scope][]>();
  private readonly queue: [Node, Scope][] = [];

  constructor(modules: Node, visitor: Visitor) {
    this.visitor = visitor;
    const targets = [...descendants(modules)].map(targetOf);
    const assigned = targets.flatMap((node) => (node?.type === 'Identifier' ? node.name : []));
    this.top = new Scope(null, modules, new Set(assigned));
    // A statement between the declarations counts with the variables that it fills.
    for (const statement of childrenOf(modules).filter(
      ({ type }) => !type.endsWith('Declaration'),
    )) {
      for (const node of descendants(statement)) {
        const binding = this.top.find(rootName(targetOf(node)));
        if (binding) this.defer(binding, statement, this.top);
      }
    }
  }

  from(name: string): void {
    this.reachVariable(this.top.find(name));
    for (const [node, scope] of this.queue) {
      if (scope !== this.top || !this.visitor.ignores(node)) this.walk(node, scope);
    }
  }

  private defer(key: Binding | string, node: Node, scope: Scope): void {
    if (this.reached.has(key)) this.queue.push([node, scope]);
    else this.waiting.set(key, [...(this.waiting.get(key) ?? []), [node, scope]]);
  }

  private reach(key: Binding | string | undefined): void {
    if (key === undefined || this.reached.has(key)) return;
    this.reached.add(key);
    this.queue.push(...(this.waiting.get(key) ?? []));
  }

  private reachVariable(binding: Binding | undefined): void {
    if (!binding || this.reached.has(binding)) return;
    if (binding.value) this.queue.push([binding.value, binding.scope]);
    if (binding.value && binding.path[0])
      this.reachInTable(binding.value, binding.path[0], binding.scope);
    this.reach(binding);
  }

  private walkProperty(name: string | undefined, value: Node, scope: Scope): void {
    if (name !== undefined && NOT_RULES.includes(name)) return;
    const held = value.type === 'Identifier' ? scope.find(value.name)?.value : value;
    if (name !== undefined && isFunctionOrClass(held)) this.defer(name, value, scope);
    else this.walk(value, scope);
  }

  /** A table's function counts even if it is only passed on, and `table[kind]` may be any of them. */
  private reachInTable(object: Node, wanted: string | undefined, scope: Scope): void {
    const table = object.type === 'Identifier' ? scope.find(object.name)?.value : object;
    if (table?.type !== 'ObjectExpression') return;
    for (const item of table.properties) {
      if (item.type === 'Property') this.reach(wanted ?? keyName(item.key, item.computed));
    }
  }

  /** The children that count whenever `node` does. It sees to the others itself. */
  private partsOf(node: Node, scope: Scope): (Node | null | undefined)[] {
    switch (node.type) {
      case 'Identifier':
        this.reachVariable(scope.find(node.name));
        return [];
      case 'CallExpression':
        this.reach(methodOf(node.callee));
        return childrenOf(node);
      case 'MemberExpression':
        this.reachInTable(node.object, keyName(node.property, node.computed), scope);
        return [node.object, node.computed ? node.property : null];
      case 'ObjectPattern':
        return node.properties.map((item) => (item.type === 'Property' ? item.value : item));
      case 'Property':
      case 'MethodDefinition':
      case 'PropertyDefinition':
        if (node.value) this.walkProperty(keyName(node.key, node.computed), node.value, scope);
        return [node.computed ? node.key : null];
      case 'AssignmentExpression':
        if (node.left.type !== 'MemberExpression' || node.left.computed) return childrenOf(node);
        this.walkProperty(keyName(node.left.property, false), node.right, scope);
        return [node.left.object];
      case 'VariableDeclarator':
        return isFunctionOrClass(node.init) ? [] : childrenOf(node);
      case 'BlockStatement':
        return node.body.filter((statement) => !isFunctionOrClass(statement));
      // Code behind a constant such as `const DEBUG = false` never runs.
      case 'IfStatement':
      case 'ConditionalExpression':
        return scope.constant(node.test) === false ? [node.alternate] : childrenOf(node);
      case 'LogicalExpression':
        return node.operator === '&&' && scope.constant(node.left) === false
          ? []
          : childrenOf(node);
      default:
        return childrenOf(node);
    }
  }

  private walk(node: Node, outer: Scope): void {
    if (this.seen.has(node)) return;
    this.seen.add(node);
    const scope = OPENS_SCOPE.test(node.type) ? new Scope(outer, node) : outer;
    this.visitor.visit(node, scope);
    for (const part of this.partsOf(node, scope)) if (part) this.walk(part, scope);
  }
}

/** `modules` is the block that holds every module's code, and `name` the game's variable in it. */
export function walkRules(modules: Node, name: string, visitor: Visitor): void {
  new Walk(modules, visitor).from(name);
}
