// Which sector is on the screen, and how far the warp hides it.
import type { Frame } from '../../../client/frame.ts';
import { WARP_TIME } from '../../../sim/expedition/route/stages.ts';
import { HOME, type Journey, Stage, seconds } from '../../../sim/index.ts';
import { ease } from '../../art/noise.ts';

const ARRIVAL = seconds(0.9);

export interface ShownSector {
  readonly journey: Journey;
  /** From 0 to 1. At 1 nothing of the sector can be seen, so it can be changed for the next. */
  readonly warp: number;
}

/**
 * A new sector is shown only once the room has confirmed the warp to it, after which no input can
 * change where it leads or when it ends. Until then the warp lasts longer.
 */
export function shownSector(
  frame: Pick<Frame, 'next' | 'confirmed' | 'alpha'>,
): ShownSector | null {
  const { journey, setup } = frame.next;
  const known = frame.confirmed.journey;
  if (!journey || !known) return null;
  if (journey.route.length > known.route.length && known.stage !== Stage.warp) {
    return { journey: known, warp: 1 };
  }
  const clock = journey.clock - (1 - frame.alpha) * setup.speedPercent;
  if (journey.stage === Stage.warp) {
    const depth = journey.gates[journey.chosen]?.sector === HOME ? 0.6 : 1;
    return { journey, warp: depth * ease(0.2 * WARP_TIME, 0.9 * WARP_TIME, clock) };
  }
  const arriving = journey.stage === Stage.flight && journey.route.length > 1;
  return { journey, warp: arriving ? 1 - ease(0, ARRIVAL, clock) : 0 };
}
