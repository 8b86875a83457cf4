// Checks that imports run one way at every depth, that the kit knows no game, and that the
// simulation uses nothing that differs between engines or runs.
// Usage: node scripts/check-architecture.mjs [SOURCE_FOLDER]
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { parseSync } from 'vite';

const KIT_SURFACE = /^kit\/((client|web|cli)\/)?index\.tsx?$/;
const ENTRY_FOLDERS = ['cli', 'public', 'web', 'worker'];
const SERVER = [
  'kit/room',
  'kit/billing',
  'kit/directory',
  'kit/social',
  'kit/webhook',
  'kit/store',
  'kit/worker',
  'worker',
];
const PAGE = ['kit/web', 'shooter/web', 'web'];
const COMMAND = ['kit/cli', 'shooter/cli', 'cli'];

/** Imports that only some places may have. The last two keep bulk out of the page. */
const RESERVED = [
  [/^cloudflare:/, ['kit/worker', 'kit/store', 'worker']],
  [/^kit\/(worker|store)\//, ['kit/worker', 'kit/store', 'worker']],
  [/^kit\/(room|directory|social|webhook)\//, SERVER],
  [/^(kit|shooter)\/web\//, PAGE],
  [/^node:|^(kit|shooter)\/cli\//, COMMAND],
  [/^obscenity$/, ['kit/api/text/name-filter.ts']],
  [/\/name-filter\.ts$/, SERVER],
];

/** The shooter's words, which the kit does without. `.kill(` ends a process. */
const GAME_WORD =
  /(?<![a-z])(boss(es)?|enem(y|ies)|(weapon|wave|combo|ship|classic|swarm|shooter)s?|(?<!\.)kill(s|ed)?|kills)(?![a-z])/;

const SIMULATION = ['shooter/sim', 'shooter/bots'];
const SIMULATION_MAY_IMPORT = [...SIMULATION, 'kit/index.ts', 'pure-rand'];
/** The functions whose result the language defines to the last bit. */
const EXACT_MATHS = 'abs ceil clz32 floor imul max min round sign sqrt trunc'.split(' ');
const UNREPEATABLE =
  'Date Temporal performance setTimeout setInterval crypto Intl globalThis'.split(' ');

const isWithin = (path, places) => places.some((place) => `${path}/`.startsWith(`${place}/`));

function* walk(node, parent) {
  if (node.type) yield [node, parent];
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') yield* walk(child, node.type ? node : parent);
  }
}

/** The name of what this node uses, if the simulation may not use it. */
function bannedUse(node, parent) {
  if (node.operator === '**' || node.operator === '**=') return node.operator;
  if (node.type !== 'Identifier') return null;
  if (node.name === 'localeCompare') return node.name;
  const isPropertyName = parent.property === node || (parent.key === node && !parent.shorthand);
  if (isPropertyName && !parent.computed) return null;
  if (node.name !== 'Math') return UNREPEATABLE.includes(node.name) ? node.name : null;
  if (parent.object !== node || parent.computed) return 'Math, other than as Math.name,';
  return EXACT_MATHS.includes(parent.property.name) ? null : `Math.${parent.property.name}`;
}

function importFault(file, target, isLocal) {
  if (isLocal && isWithin(file, ['kit']) && !isWithin(target, ['kit'])) {
    return `the kit may not import ${target}`;
  }
  if (isLocal && isWithin(file, ['shooter']) && !isWithin(target, ['shooter'])) {
    if (!KIT_SURFACE.test(target)) return `${target} is not part of the kit's surface`;
  }
  if (isWithin(file, SIMULATION) && !isWithin(target, SIMULATION_MAY_IMPORT)) {
    return `the simulation may not import ${target}`;
  }
  const reserved = RESERVED.find(([name, places]) => name.test(target) && !isWithin(file, places));
  return reserved ? `only ${reserved[1].join(', ')} may import ${target}` : null;
}

/** For each file or folder, the siblings that it imports, each with one import that shows it. */
const siblingImports = new Map();

/** An import counts between the two children of the deepest folder that holds both of its ends. */
function noteImport(file, target, place) {
  const [from, to] = [file.split('/'), target.split('/')];
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  if (depth === 0) return;
  const [importer, imported] = [from, to].map((path) => path.slice(0, depth).join('/'));
  if (!siblingImports.has(importer)) siblingImports.set(importer, new Map());
  siblingImports.get(importer).set(imported, `${place} imports ${target}`);
}

/** The shortest way from `start` back to itself, if there is one. */
function cycleThrough(start) {
  const paths = new Map([[start, [start]]]);
  for (const [last, path] of paths) {
    for (const next of siblingImports.get(last)?.keys() ?? []) {
      if (next === start) return path;
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return null;
}

function* cycleFaults() {
  const reported = new Set();
  for (const start of siblingImports.keys()) {
    const cycle = reported.has(start) ? null : cycleThrough(start);
    if (!cycle) continue;
    const steps = cycle.map((from, index) =>
      siblingImports.get(from).get(cycle[index + 1] ?? start),
    );
    for (const member of cycle) reported.add(member);
    yield [`${start}: imports run in a circle: ${[...cycle, start].join(' > ')}`, ...steps].join(
      '\n    ',
    );
  }
}

function* codeFaults(file, text) {
  const { program, errors } = parseSync(file, text);
  for (const error of errors) yield `${file}: ${error.message}`;
  const placeOf = (node) => `${file}:${text.slice(0, node.start).split('\n').length}`;
  for (const [node, parent] of walk(program)) {
    const banned = isWithin(file, SIMULATION) && bannedUse(node, parent);
    if (banned) yield `${placeOf(node)}: ${banned} can differ between engines or runs`;
    if (!node.source) continue;
    const specifier = node.source.value;
    if (typeof specifier !== 'string') {
      yield `${placeOf(node)}: an import must name its module with a plain string`;
      continue;
    }
    const isLocal = specifier.startsWith('.');
    const target = isLocal ? posix.join(posix.dirname(file), specifier) : specifier;
    const fault = importFault(file, target, isLocal);
    if (fault) yield `${placeOf(node)}: ${fault}`;
    else if (isLocal) noteImport(file, target, placeOf(node));
  }
}

/** Line 0 is the file's path. Names in camel case count as their words. */
function* wordFaults(file, text) {
  for (const [number, line] of [file, ...text.split('\n')].entries()) {
    const word = GAME_WORD.exec(line.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase())?.[0];
    if (word) yield `${file}:${number}: "${word}" is the shooter's word, not the kit's`;
  }
}

function* faultsIn(file, text) {
  if (isWithin(file, ['kit'])) yield* wordFaults(file, text);
  if (!/\.[cm]?[jt]sx?$/.test(file) || file.endsWith('.d.ts')) return;
  if (isWithin(file, ['kit', 'shooter', ...ENTRY_FOLDERS])) yield* codeFaults(file, text);
  else yield `${file}: it belongs to neither the kit, the shooter nor an entry folder`;
}

const source = process.argv[2] ?? 'src';
// SQL is left out: a released migration never changes, whatever words it has.
const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => /\.([cm]?[jt]sx?|css|html|json|svg)$/.test(file))
  .sort();
const faults = [
  ...files.flatMap((file) => [...faultsIn(file, readFileSync(join(source, file), 'utf8'))]),
  ...cycleFaults(),
];

for (const fault of faults) console.error(`${source}/${fault}`);
console.log(`Checked the architecture of ${files.length} files. Faults: ${faults.length}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
