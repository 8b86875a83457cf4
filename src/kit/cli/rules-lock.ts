// edgewing.lock.json: what each deployed id's rules did, so that a change under that id is noticed.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { type GameDefinition, modeOf } from '../define/definition.ts';
import { versionsOf } from '../game/options.ts';
import { Failure } from './failure.ts';
import { fingerprintOf } from './rules-fingerprint.ts';
import { rulesHash } from './site/worker.ts';

const LOCK_NAME = 'edgewing.lock.json';

const lockFile = z.object({
  version: z.literal(1),
  /** By id, in lower case. `file` tells apart games that share a folder. */
  rules: z.record(
    z.string(),
    z.object({ file: z.string(), behaviour: z.string(), code: z.string().optional() }),
  ),
});

const beside = (gameFile: string, name: string): string => join(dirname(resolve(gameFile)), name);

async function readLock(gameFile: string) {
  const path = beside(gameFile, LOCK_NAME);
  try {
    const rules = existsSync(path)
      ? lockFile.parse(JSON.parse(await readFile(path, 'utf8'))).rules
      : {};
    return new Map(Object.entries(rules));
  } catch {
    throw new Failure(
      `${path} cannot be read: it is damaged, or from a newer Edgewing. Restore it from version control, or delete it to forget what was deployed.`,
    );
  }
}

/** `dash-1` gives `dash-2`, and so does `dash`. */
const nextId = (id: string): string =>
  /\d$/.test(id) ? id.replace(/\d+$/, (digits) => String(Number(digits) + 1)) : `${id}-2`;

const changedCurrent = ({ id }: GameDefinition) =>
  `The rules of "${id}" have changed since they were deployed, which would falsify its replays and its board. ` +
  `Give the new rules a new id, such as "${nextId(id)}". To keep the old replays and board, save the ` +
  `deployed rules in a file of their own, import it as \`old\`, and add \`previous: [old]\` to the game. ` +
  `If nothing played under "${id}" matters, delete its entry in ${LOCK_NAME}.`;

const changedPrevious = ({ id }: GameDefinition) =>
  `The previous version "${id}" does not play as it did when it was deployed, so its replays would be false. ` +
  'Restore its rules, and whatever they import, as they were then.';

const changedCode = ({ id }: GameDefinition) =>
  `The code of "${id}" has changed since it was deployed, though sample matches play as before. ` +
  `If any match could now go differently, give it a new id, such as "${nextId(id)}".`;

const dropped = (id: string) =>
  `"${id}" was deployed, but is neither the game's id nor in its \`previous\`, so its challenges and replays no longer play. ` +
  `Add it to \`previous\`, or delete its entry in ${LOCK_NAME}.`;

/** Compares a game with what has been deployed under each of its ids. */
export async function compareRules(
  gameFile: string,
  definition: GameDefinition,
): Promise<{ faults: string[]; warnings: string[] }> {
  const faults: string[] = [];
  const warnings: string[] = [];
  const lock = await readLock(gameFile).catch((error: Error) => void faults.push(error.message));
  if (!lock) return { faults, warnings };
  for (const version of versionsOf(definition)) {
    const deployed = lock.get(modeOf(version));
    lock.delete(modeOf(version));
    if (!deployed) continue;
    const isCurrent = version === definition;
    if (deployed.behaviour !== fingerprintOf(version)) {
      faults.push(isCurrent ? changedCurrent(version) : changedPrevious(version));
    } else if (isCurrent && deployed.code !== (await rulesHash(resolve(gameFile)))) {
      warnings.push(changedCode(version));
    }
  }
  for (const [id, { file }] of lock) {
    const ofAnotherGame = file !== basename(gameFile) && existsSync(beside(gameFile, file));
    if (!ofAnotherGame) warnings.push(dropped(id));
  }
  return { faults, warnings };
}

/** Notes that the game has been deployed. */
export async function recordRules(gameFile: string, definition: GameDefinition): Promise<void> {
  const lock = await readLock(gameFile);
  const file = basename(gameFile);
  for (const version of versionsOf(definition).slice(1)) {
    if (!lock.has(modeOf(version)))
      lock.set(modeOf(version), { file, behaviour: fingerprintOf(version) });
  }
  const code = await rulesHash(resolve(gameFile));
  lock.set(modeOf(definition), { file, behaviour: fingerprintOf(definition), code });
  const text = JSON.stringify({ version: 1, rules: Object.fromEntries(lock) }, null, 2);
  await writeFile(beside(gameFile, LOCK_NAME), `${text}\n`);
}
