import * as z from 'zod';
import { wholeNumber } from '../api/fields.ts';
import { type NewPilot, newPilot } from '../api/pilots.ts';
import { SKIN_NAMES } from './art/ships.ts';
import { createPilot } from './http.ts';
import { saved } from './saved.ts';

const pilot = saved('pilot', 1, newPilot.extend({ token: z.string().regex(/^[0-9a-f]{64}$/) }));
const skin = saved('skin', 1, wholeNumber(1, SKIN_NAMES.length));

export const knownPilot = pilot.read;

/** Friends who come straight from a link never choose, and should not all look alike. */
const ISSUED_SKIN = 1 + Math.floor(Math.random() * SKIN_NAMES.length);

/** From 1, as on the wire. */
export const chosenSkin = (): number => skin.read() ?? ISSUED_SKIN;
export const chooseSkin = skin.write;

/** Makes a guest in place of whoever was saved, such as a pilot whom the server does not know. */
export async function enlist(name?: string): Promise<NewPilot> {
  const guest = await createPilot(name);
  pilot.write(guest);
  chooseSkin(chosenSkin());
  return guest;
}

export async function ensurePilot(name?: string): Promise<NewPilot> {
  return knownPilot() ?? enlist(name);
}
