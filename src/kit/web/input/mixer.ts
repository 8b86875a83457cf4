import { ALL_KEYS, Key } from '../../../shooter/sim/index.ts';
import type { Device } from '../../../shooter/web/controls/lessons.ts';

export const AUTOFIRES = ['touch', 'always', 'never'] as const;

export const autofires = (autofire: (typeof AUTOFIRES)[number], device: Device) =>
  autofire === 'always' || (autofire === 'touch' && device === 'touch');

/** The keys of all devices as one set. Autofire rests while the wave cannon charges. */
export function mixKeys(held: Record<Device, number>, autofire: boolean): number {
  const keys = (held.keyboard | held.gamepad | held.touch) & ALL_KEYS;
  return autofire && !(keys & Key.charge) ? keys | Key.fire : keys;
}
