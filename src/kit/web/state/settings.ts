import * as z from 'zod/mini';
import { saved } from '../browser/saved.ts';
import { watched } from '../browser/watched.ts';

export const AUTOFIRES = ['touch', 'always', 'never'] as const;
export const MOTIONS = ['system', 'reduced', 'full'] as const;

const volume = z.number().check(z.gte(0), z.lte(1));

/** A missing or damaged field takes its default and costs the others nothing. */
const schema = z.object({
  musicVolume: z.catch(volume, 0.6),
  effectsVolume: z.catch(volume, 0.8),
  muted: z.catch(z.boolean(), false),
  colourBlind: z.catch(z.boolean(), false),
  motion: z.catch(z.enum(MOTIONS), 'system'),
  autofire: z.catch(z.enum(AUTOFIRES), 'touch'),
  leftHanded: z.catch(z.boolean(), false),
  /** Read these through bindings.ts, which checks them against the game. */
  bindings: z.catch(z.record(z.string(), z.string()), {}),
  /** Lessons that need no more prompting, each as `device.lesson`. */
  learnt: z.catch(z.array(z.string()), []),
});

export type Settings = Readonly<z.infer<typeof schema>>;

export const DEFAULT_SETTINGS: Settings = schema.parse({});

const stored = saved('settings', 1, schema);
const current = watched<Settings>(stored.read() ?? DEFAULT_SETTINGS);

export const settings = current.get;
export const onSettings = current.subscribe;
export const useSettings = current.useValue;

/** Set once a game with no `Sound` asks for the volume, which shows that it makes its own effects. */
export const playsEffects = watched(false);

export function changeSettings(change: Partial<Settings>): void {
  // Read afresh, so as not to undo what another tab has changed.
  const changed = { ...(stored.read() ?? settings()), ...change };
  stored.write(changed);
  current.set(changed);
}

export function reducedMotion(): boolean {
  const { motion } = settings();
  if (motion !== 'system') return motion === 'reduced';
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
