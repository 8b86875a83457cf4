// Reads the rules for hazards on paths that random play may never take.
import { EXPORT_NAME, type GameScript, isInPackage, Places } from '../../game-file/script.ts';
import { explainUse, HAZARDS, isExactPower, isPowerOfTwo, kindOf } from '../hazards.ts';
import { walkRules } from './reach.ts';
import type { Scope } from './scope.ts';
import {
  descendants,
  isFunctionOrClass,
  methodOf,
  type Node,
  rootName,
  targetOf,
} from './syntax.ts';

export interface Findings {
  readonly faults: string[];
  readonly warnings: string[];
  /** The modules' variables that the rules change, as in "`count` (game.ts:7)". A cache is one too. */
  readonly changed: string[];
}

const SHUFFLE =
  'A sort whose comparison is random gives different orders in different JavaScript engines. Shuffle by swapping each item with a random one.';

const isFraction = (value: number): boolean => Number.isFinite(value) && !Number.isInteger(value);

/** What is not a constant may always be a whole number, so only the play can judge it. */
function isInexactPower(args: readonly Node[], scope: Scope): boolean {
  const [base = Number.NaN, exponent = Number.NaN] = args.map((arg) => Number(scope.constant(arg)));
  if (Number.isFinite(base) && Number.isFinite(exponent)) return !isExactPower(base, exponent);
  return isFraction(exponent) || (isFraction(base) && !isPowerOfTwo(base));
}

/** A hazard that is only named, as a default for instance, may never be called. */
function hazardsIn(node: Node, scope: Scope): string[] {
  if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return [];
  const method = methodOf(node.callee);
  const local =
    /locale/i.test(method ?? '') && HAZARDS.locale.find((name) => name.endsWith(`.${method}`));
  const called = local || scope.globalName(node.callee)?.replace(/\.(call|apply)$/, '');
  const isHarmless =
    (called === 'Math.pow' && !isInexactPower(node.arguments, scope)) ||
    (called === 'Date' && node.arguments.length > 0);
  const mapped = /^(map|from)$/.test(method ?? '') ? node.arguments : [];
  return [isHarmless ? undefined : called, ...mapped.map((arg) => scope.globalName(arg))].flatMap(
    (name) => (name && kindOf(name) ? name : []),
  );
}

function isRandomSort(node: Node): boolean {
  if (node.type !== 'CallExpression' || !/^(sort|toSorted)$/.test(methodOf(node.callee) ?? ''))
    return false;
  return node.arguments
    .filter(isFunctionOrClass)
    .flatMap((compare) => [...descendants(compare)])
    .some((part) => part.type === 'Identifier' && /^random\d*$/.test(part.name));
}

function placeFinder(script: GameScript): (node: Node) => string | undefined {
  const places = new Places(script);
  const starts = [0, ...[...script.code.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return ({ start }) => {
    const line = starts.findLastIndex((lineStart) => lineStart <= start);
    return places.at(line, start - (starts[line] ?? 0));
  };
}

export async function scanRules(script: GameScript): Promise<Findings> {
  // The other commands need not wait for the parser to load.
  const { parse } = await import('acorn');
  const program = parse(script.code, { ecmaVersion: 'latest' });
  const modules = [...descendants(program)].find(({ type }) => type === 'BlockStatement');
  const placeOf = placeFinder(script);
  const findings: Findings = { faults: [], warnings: [], changed: [] };
  const changed = new Map<string, string>();

  function visit(node: Node, scope: Scope): void {
    for (const name of hazardsIn(node, scope)) {
      const place = placeOf(node);
      // A package has much that a game does not use, and its author cannot mend it.
      if (place)
        findings[isInPackage(place) ? 'warnings' : 'faults'].push(explainUse({ name, place }));
    }
    if (isRandomSort(node)) findings.warnings.push(`${placeOf(node)}: ${SHUFFLE}`);
    const name = rootName(targetOf(node));
    const isOuter = scope.parent !== null && scope.find(name)?.scope.parent === null;
    if (name && isOuter && !changed.has(name)) changed.set(name, `${name} (${placeOf(node)})`);
  }

  // Edgewing's own code has no place, and nor has the statement that takes the default export.
  const ignores = (node: Node) => node.type !== 'ExpressionStatement' && !placeOf(node);
  if (modules) walkRules(modules, EXPORT_NAME, { visit, ignores });
  return { ...findings, changed: [...changed.values()] };
}
