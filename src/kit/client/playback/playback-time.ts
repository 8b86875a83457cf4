import { TICKS_PER_SECOND } from '../../../shooter/sim/index.ts';

const CLOCK = /^(?:(\d+):)?(\d+):(\d+(?:[.,]\d+)?)/;
const UNITS = /^(?:(\d+)h ?)?(?:(\d+(?:[.,]\d+)?)m(?:in)? ?)?(\d+(?:[.,]\d+)?)?/i;

export const secondsAt = (tick: number): number => Math.floor(tick / TICKS_PER_SECOND);

/**
 * The tick that `90`, `90s`, `1:30`, `0:01:30` or `1m30s` names, whatever follows it. Anything else
 * names the start.
 */
export function readMoment(text: string): number {
  const [, ...parts] = CLOCK.exec(text.trim()) ?? UNITS.exec(text.trim()) ?? [];
  const seconds = parts.reduce((sum, part = '0') => sum * 60 + Number(part.replace(',', '.')), 0);
  return Math.round(seconds * TICKS_PER_SECOND);
}
