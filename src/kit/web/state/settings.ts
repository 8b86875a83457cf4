import * as z from 'zod';
import { saved } from '../browser/saved.ts';
import { watched } from '../browser/watched.ts';

export const AUTOFIRES = ['touch', 'always', 'never'] as const;
export const MOTIONS = ['system', 'reduced', 'full'] as const;

const volume = z.number().min(0).max(1);

/** A missing or damaged field takes its default and costs the others nothing. */
const schema = z.object({
  musicVolume: volume.catch(0.6),
  effectsVolume: volume.catch(0.8),
  muted: z.boolean().catch(false),
  colourBlind: z.boolean().catch(false),
  motion: z.enum(MOTIONS).catch('system'),
  autofire: z.enum(AUTOFIRES).catch('touch'),
  leftHanded: z.boolean().catch(false),
  /** Read these through bindings.ts, which checks them against the game. */
  bindings: z.record(z.string(), z.string()).catch({}),
  /** Lessons that need no more prompting, each as `device.lesson`. */
  learnt: z.array(z.string()).catch([]),
});

export type Settings = Readonly<z.infer<typeof schema>>;

export const DEFAULT_SETTINGS: Settings = schema.parse({});

const stored = saved('settings', 1, schema);
const current = watched<Settings>(stored.read() ?? DEFAULT_SETTINGS);

export const settings = current.get;
export const onSettings = current.subscribe;
export const useSettings = current.useValue;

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
