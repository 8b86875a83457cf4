import * as z from 'zod';
import { wholeNumber } from '../api/fields.ts';
import { type NewPilot, newPilot, type PilotCard } from '../api/pilots.ts';
import { SKIN_NAMES } from './art/ships.ts';
import { createPilot, patchPilot } from './http.ts';
import { saved } from './saved.ts';
import { watched } from './watched.ts';

const pilot = saved(
  'pilot',
  1,
  newPilot.extend({ token: z.string().regex(/^[0-9a-f]{64}$/) }).nullable(),
);
const skin = saved('skin', 1, wholeNumber(1, SKIN_NAMES.length));

export const knownPilot = pilot.read;
/** `knownPilot`, for those who follow it. */
export const currentPilot = watched(knownPilot());

/** Makes this browser fly as someone else, or with null as nobody. */
export function keepPilot(next: NewPilot | null): void {
  pilot.write(next);
  currentPilot.set(next);
}

/** Friends who come straight from a link never choose, and should not all look alike. */
const ISSUED_SKIN = 1 + Math.floor(Math.random() * SKIN_NAMES.length);

/** From 1, as on the wire. */
export const chosenSkin = (): number => skin.read() ?? ISSUED_SKIN;

export function chooseSkin(choice: number): void {
  skin.write(choice);
  const known = knownPilot();
  // Rooms go by this browser's choice. Only the profile's picture waits on the server.
  if (known) patchPilot(known, { skin: choice }).catch(() => {});
}

/** The latest name and skin that the server gave for this browser's pilot. */
export const ownCard = watched<PilotCard | null>(null);

export function keepCard({ id, name, skin: choice }: PilotCard): void {
  const known = knownPilot();
  if (known?.id !== id) return;
  keepPilot({ ...known, name });
  skin.write(choice);
  ownCard.set({ id, name, skin: choice });
}

async function enlist(name?: string): Promise<NewPilot> {
  const guest = await createPilot(name);
  keepPilot(guest);
  chooseSkin(chosenSkin());
  return guest;
}

export async function ensurePilot(name?: string): Promise<NewPilot> {
  return knownPilot() ?? enlist(name);
}

/** What another tab has saved since `pilot` was read: a new token, or someone else. */
export function savedInPlaceOf(pilot: NewPilot): NewPilot | null {
  const known = knownPilot();
  return known?.token === pilot.token ? null : known;
}

/** Who flies on when the server does not know a token. A new guest must not erase a newer one. */
export async function successorOf(refused: NewPilot): Promise<NewPilot> {
  return savedInPlaceOf(refused) ?? enlist(refused.name);
}
