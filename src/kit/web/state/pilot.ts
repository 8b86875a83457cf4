// Who this browser flies as. The server has the last word, and the page keeps a copy.

import type { Ban } from '../../api/bans.ts';
import { wholeNumber } from '../../api/fields.ts';
import { type CheckedIn, checkedIn, type NewPilot, type PilotCard } from '../../api/pilots.ts';
import { cleanName, nameProblem } from '../../api/text/names.ts';
import { SKINS } from '../../game/entry.ts';
import { saved } from '../browser/saved.ts';
import { watched } from '../browser/watched.ts';
import { t } from '../game/wording.ts';
import { createPilot, isRefusal, onTokenRefused, patchPilot, request, sending } from './http.ts';
import { savedPilot as pilot } from './saved-pilot.ts';
import { isPrivate } from './site.ts';

const skin = saved('skin', 1, wholeNumber(1, SKINS));

export const knownPilot = pilot.read;
/** `knownPilot`, as a value to subscribe to. */
export const currentPilot = watched(knownPilot());

/** Why the server no longer takes this browser's token. Each attempt to use it sets a new value. */
export const loss = watched<{ why: NonNullable<CheckedIn['lost']>; name?: string } | null>(null);

/** The ban on this browser's pilot, as of the last check-in. */
export const currentBan = watched<Ban | null>(null);

const LOST = 'This device has lost its player. Recover one, or start afresh.';

let issuedSkin = 1;

/** From 1, as on the wire. */
export const chosenSkin = (): number => skin.read() ?? issuedSkin;
/** `chosenSkin`, as a value to subscribe to. */
export const currentSkin = watched(chosenSkin());

/** Friends who come straight from a link never choose, and should not all look alike. */
export function issueSkin(skins: number): void {
  issuedSkin = 1 + Math.floor(Math.random() * skins);
  currentSkin.set(chosenSkin());
}

/** Whether the server has found no cookie. Until it has, a new pilot might overwrite an old one. */
let newcomer = false;

/** Shows what is saved, which another tab may have written. */
export function followStorage(): void {
  const known = knownPilot();
  if (known?.token !== currentPilot.get()?.token) loss.set(null);
  if (known) newcomer = false;
  currentSkin.set(chosenSkin());
  currentPilot.set(known);
}

/** Makes this browser fly as someone else, or with null as nobody. */
export function savePilot(next: NewPilot | null): void {
  pilot.write(next);
  followStorage();
}

let queue: Promise<unknown> = Promise.resolve();

/** Requests about the pilot go one at a time, so that no answer undoes a later change. */
export function enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

/** While a choice is on its way, what the server says of the skin is out of date. */
let skinsUnsent = 0;

export function chooseSkin(choice: number): void {
  skin.write(choice);
  currentSkin.set(choice);
  const known = knownPilot();
  if (!known) return;
  skinsUnsent++;
  // After a failure this browser flies its choice until the next check-in.
  enqueue(() => patchPilot(known, { skin: choice }))
    .catch(() => {})
    .then(() => skinsUnsent--);
}

/** Takes the server's word for the name and skin of this browser's pilot. */
export function saveCard({ id, name, skin: choice }: PilotCard): void {
  const known = knownPilot();
  if (known?.id !== id) return;
  if (skinsUnsent === 0) skin.write(choice);
  savePilot({ ...known, name });
}

async function sendCheckIn(): Promise<void> {
  const asked = knownPilot();
  const init = sending('POST', { id: asked?.id }, asked?.token);
  const { pilot: found, lost, ban = null } = await request(checkedIn, '/api/pilots/check-in', init);
  newcomer = !found && !lost;
  // Another tab changed the pilot meanwhile, and this answer may have set the cookie back.
  if (knownPilot()?.token !== asked?.token) return sendCheckIn();
  if (found) {
    pilot.write({ id: found.id, name: found.name, token: found.token });
    saveCard(found);
  } else {
    followStorage();
  }
  // Saying the same again would reopen a dialog that has just been closed.
  if (JSON.stringify(ban) !== JSON.stringify(currentBan.get())) currentBan.set(ban);
  if (lost !== loss.get()?.why) loss.set(lost && { why: lost, name: asked?.name });
}

/** Whether this page's first check-in has ended, well or not. */
export const hasCheckedIn = watched(false);

/** Renews the cookie, brings back a pilot whom the browser erased, and learns of any change. */
export const checkIn = (): Promise<void> =>
  enqueue(sendCheckIn).finally(() => hasCheckedIn.set(true));
onTokenRefused(checkIn);

/** For where nobody waits on the answer. Whatever next needs the pilot reports a failure. */
export const checkInQuietly = (): void => void checkIn().catch(() => {});

async function register(name?: string, joinCode?: string): Promise<NewPilot> {
  const guest = await createPilot(name, joinCode).catch((error) => {
    if (isRefusal(error, 'join_code_needed')) isPrivate.set(true);
    throw error;
  });
  savePilot(guest);
  chooseSkin(chosenSkin());
  return guest;
}

/** A newcomer becomes a pilot. One who has lost theirs is asked first. */
export async function ensurePilot(name?: string): Promise<NewPilot> {
  const known = knownPilot();
  if (known && !loss.get()) return known;
  return enqueue(async () => {
    if (!newcomer) await sendCheckIn();
    const lost = loss.get();
    if (!lost) return knownPilot() ?? register(name);
    loss.set({ ...lost });
    throw new Error(t(LOST));
  });
}

/** The choice of someone whose pilot is lost. */
export const startAfresh = (name?: string): Promise<NewPilot> => enqueue(() => register(name));

/** The answer to a private server's question. A pilot whom the cookie still has is kept. */
export const joinWithCode = (joinCode: string, name: string): Promise<void> =>
  enqueue(async () => {
    if (!newcomer && !loss.get()) await sendCheckIn();
    if (!knownPilot() || loss.get()) await register(name, joinCode);
  });

/** The pilot to use after a token was refused, if the server has a newer one. It never makes a new pilot. */
export async function replacementFor(refused: NewPilot): Promise<NewPilot> {
  await checkIn();
  const known = knownPilot();
  if (known && known.token !== refused.token && !loss.get()) return known;
  throw new Error(t(known && !loss.get() ? 'The server refused this player. Try again.' : LOST));
}

/** The name as the server would keep it. Throws the reason that it would be refused. */
export function checkedName(typed: string): string {
  const name = cleanName(typed);
  const problem = nameProblem(name);
  if (problem) throw new Error(`Your name ${problem}.`);
  return name;
}
