// Checks that imports run one way, and that the simulation uses nothing that differs between
// engines or runs. Usage: node scripts/check-architecture.mjs [SOURCE_FOLDER]
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { parseSync } from 'vite';

const CLIENT = ['game', 'protocol', 'match', 'api'];
const ROOM = [...CLIENT, 'bots'];

/** The folders and single files that each folder may import, besides itself. */
const MAY_IMPORT = {
  game: [],
  protocol: [],
  match: ['game', 'protocol'],
  bots: ['game'],
  api: [],
  room: ROOM,
  directory: ['api'],
  social: ['api', 'protocol'],
  store: ['api', 'room/ports.ts', 'room/results.ts', 'directory/ports.ts', 'social/ports.ts'],
  worker: [...ROOM, 'room', 'directory', 'social', 'store'],
  client: CLIENT,
  web: [...CLIENT, 'client'],
  cli: [...CLIENT, 'client', 'bots'],
  public: ['game', 'protocol', 'client'],
};

/** Imports that only some places may have. The last three keep bulk out of the page. */
const RESERVED = [
  [/^cloudflare:/, ['worker', 'store']],
  [/^node:/, ['cli']],
  [/^obscenity$/, ['api/name-filter.ts']],
  [/^api\/name-filter\.ts$/, ['worker', 'room', 'social']],
  [/^api\/openapi\//, ['worker', 'api/openapi']],
];

const SIMULATION = ['game', 'bots'];
const SIMULATION_PACKAGES = ['pure-rand'];
/** The functions whose result the language defines to the last bit. */
const EXACT_MATHS = 'abs ceil clz32 floor imul max min round sign sqrt trunc'.split(' ');
const UNREPEATABLE =
  'Date Temporal performance setTimeout setInterval crypto Intl globalThis'.split(' ');

const isWithin = (path, places) => places.some((place) => `${path}/`.startsWith(`${place}/`));
const folderOf = (file) => file.split('/')[0];

function* walk(node, parent) {
  if (node.type) yield [node, parent];
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') yield* walk(child, node.type ? node : parent);
  }
}

function importFault(file, specifier) {
  if (typeof specifier !== 'string') return 'an import must name its module with a plain string';
  const folder = folderOf(file);
  const relative = specifier.startsWith('.');
  const target = relative ? posix.join(posix.dirname(file), specifier) : specifier;
  const allowed = relative
    ? isWithin(target, [folder, ...MAY_IMPORT[folder]])
    : !SIMULATION.includes(folder) || isWithin(target, SIMULATION_PACKAGES);
  const reserved = RESERVED.some(([name, places]) => name.test(target) && !isWithin(file, places));
  return allowed && !reserved ? null : `${folder}/ may not import ${target}`;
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

function nodeFault(file, node, parent) {
  if (node.source) return importFault(file, node.source.value);
  const banned = SIMULATION.includes(folderOf(file)) && bannedUse(node, parent);
  return banned ? `${banned} can differ between engines or runs` : null;
}

function* faultsIn(file, text) {
  if (!Object.hasOwn(MAY_IMPORT, folderOf(file))) {
    yield `${file}: its folder is not in the import table`;
    return;
  }
  const { program, errors } = parseSync(file, text);
  for (const error of errors) yield `${file}: ${error.message}`;
  for (const [node, parent] of walk(program)) {
    const fault = nodeFault(file, node, parent);
    if (fault) yield `${file}:${text.slice(0, node.start).split('\n').length}: ${fault}`;
  }
}

const source = process.argv[2] ?? 'src';
const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => /\.[cm]?[jt]sx?$/.test(file) && !file.endsWith('.d.ts'))
  .sort();
const faults = files.flatMap((file) => [
  ...faultsIn(file, readFileSync(join(source, file), 'utf8')),
]);

for (const fault of faults) console.error(`${source}/${fault}`);
console.log(`Checked the architecture of ${files.length} files. Faults: ${faults.length}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
