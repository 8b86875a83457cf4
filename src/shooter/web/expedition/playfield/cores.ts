import { loadoutOf } from '../../../sim/expedition/loadout.ts';
import { PIXEL, rulesetOf } from '../../../sim/index.ts';
import { INK, picture, WHITE } from '../../art/index.ts';
import type { Scene } from '../../playfield/scene.ts';
import { cutBox } from '../looks/toolkit/bodies.ts';
import type { Moment } from './moment.ts';

const SIDE = 14;

/** Marks the part of the viewer's ship that can be hit, at its true size. A spectator sees everyone's. */
export function createCores({ atlas, layers, perSeat }: Scene) {
  const cores = perSeat((colour) =>
    atlas.add(
      picture(28, 28, (brush) => {
        brush.line(cutBox(SIDE, SIDE, 2), INK, 7);
        brush.fill(cutBox(SIDE, SIDE, 2), colour);
        brush.fill(cutBox(SIDE - 6, SIDE - 6, 1), WHITE);
      }),
    ),
  );
  return ({ frame, ships, content }: Moment): void => {
    const rules = rulesetOf(frame.next.setup.ruleset);
    for (const { ship, wrecked, x, y } of ships) {
      const texture = cores[ship.seat - 1];
      if (wrecked || !texture || !ship.outfit || (frame.seat > 0 && ship.seat !== frame.seat))
        continue;
      const { core } = loadoutOf(rules, content, ship.outfit.build).rules;
      layers.beacon.put(texture, x, y, core / PIXEL / SIDE);
    }
  };
}
