import type { Game } from '../../game/game.ts';

const CLOCK = /^(?:(\d+):)?(\d+):(\d+(?:[.,]\d+)?)/;
const UNITS = /^(?:(\d+)h ?)?(?:(\d+(?:[.,]\d+)?)m(?:in)? ?)?(\d+(?:[.,]\d+)?)?/i;

export const secondsAt = ({ tickRate }: Game, tick: number): number => Math.floor(tick / tickRate);

/**
 * The tick that `90`, `90s`, `1:30`, `0:01:30` or `1m30s` names, whatever follows it. Anything else
 * names the start.
 */
export function readMoment({ tickRate }: Game, text: string): number {
  const [, ...parts] = CLOCK.exec(text.trim()) ?? UNITS.exec(text.trim()) ?? [];
  const seconds = parts.reduce((sum, part = '0') => sum * 60 + Number(part.replace(',', '.')), 0);
  return Math.round(seconds * tickRate);
}
