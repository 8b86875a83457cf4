import { TICKS_PER_SECOND } from '../game/index.ts';

const MOMENT = /^(?:(\d+)[m:])?(\d+(?:\.\d+)?)?s?$/i;

export const secondsAt = (tick: number): number => Math.floor(tick / TICKS_PER_SECOND);

/** The tick that `90`, `90s`, `1:30` or `1m30s` names. Anything else names the start. */
export function readMoment(text: string): number {
  const [, minutes = 0, seconds = 0] = MOMENT.exec(text.trim()) ?? [];
  return (Number(minutes) * 60 + Number(seconds)) * TICKS_PER_SECOND;
}
