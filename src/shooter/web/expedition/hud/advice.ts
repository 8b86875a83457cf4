import type { NameOf } from '../../../../kit/web/index.ts';
import type { Frame } from '../../../client/frame.ts';
import { sectorOf } from '../../../sim/expedition/terrain/terrain.ts';
import { GAME_SECOND, row, Stage, shipAt } from '../../../sim/index.ts';
import { readPilot, advice as wreckAdvice } from '../../hud/revival.ts';
import { expeditionOf, offersAnotherLap } from './reading.ts';

const HINT_TIME = 15 * GAME_SECOND;

/** Here a wreck can be revived even while there are spare lives, which saves one. */
export function advice(frame: Frame, nameOf: NameOf): string {
  const { confirmed, seat } = frame;
  const hasHelp = confirmed.ships.some(({ health }) => health > 0);
  if (confirmed.lives === 0 || !hasHelp || shipAt(confirmed, seat)?.health !== 0) {
    return wreckAdvice(frame, nameOf);
  }
  return readPilot(frame, seat)?.rescued
    ? 'Hold on. You are being revived.'
    : 'Ship lost. A quick teammate can save the spare.';
}

export function tips({ previous }: Frame): string[] {
  const expedition = expeditionOf(previous);
  if (!expedition) return [];
  const { boss } = expedition.journey;
  if (boss && boss.age < HINT_TIME) return [sectorOf(expedition).boss.hint];
  return offersAnotherLap(expedition) ? ['Upper gate: home. Lower gate: a harder lap.'] : [];
}

/** What the labels on the field say, from the top: the pilot's offer, and after it the gates. */
export function choices({ confirmed, seat }: Frame): string[] {
  const expedition = expeditionOf(confirmed);
  if (!expedition) return [];
  const { content, journey } = expedition;
  const offer = shipAt(confirmed, seat)?.outfit?.offer;
  if (offer) {
    return offer.upgrades
      .map((upgrade) => row(content.upgrades, upgrade))
      .map(({ name, text }) => `${name}: ${text}`);
  }
  if (journey.stage === Stage.warp || offersAnotherLap(expedition)) return [];
  return journey.gates.map(({ sector, terms }) => {
    const { risk, reward } = row(content.terms, terms);
    return `${row(content.sectors, sector).name}: ${risk} · ${reward}`;
  });
}
