// Upgrades that add to the gun, or change how its shots fly.
import type { Upgrade, Use } from '../../../expedition/content.ts';
import { WHOLE_MOVE, wallTime } from '../../../expedition/terrain/walls.ts';
import { angleOf, TURN } from '../../../math/angles.ts';
import { centre, centreY } from '../../../math/box.ts';
import { FIELD, GAME_SECOND, PIXEL, percent, seconds, travel } from '../../../math/units.ts';
import { ShotKind } from '../../../model/kinds.ts';
import type { Missile } from '../../../model/world.ts';
import { box } from '../species.ts';
import { afterFiring } from './meters.ts';
import { atLevel, expire, HOMING_TIME, has, isBeam, isBeyond, launch } from './shots.ts';
import { blast, show } from './strikes.ts';
import { Trait } from './traits.ts';

const SIDES = [-1, 1];

const RICOCHET: Upgrade = {
  id: 'ricochet',
  name: 'Ricochet',
  text: 'Angled shots; all shots bounce',
  onVolley(use) {
    if (!afterFiring(use, seconds(0.5))) return;
    const shot = { damage: atLevel(use, 20) };
    for (const side of SIDES) launch(use, shot, centre(use.pilot), side * 56);
  },
  onShot(_, missile) {
    if (isBeam(missile) || has(missile, Trait.bomb | Trait.ember)) return;
    missile.bounces += 2;
    missile.traits |= Trait.bouncing;
  },
  // The top and bottom of the field count as walls, so that it works under an open sky.
  onFlight(use, missile) {
    const y = centreY(missile) + missile.dy;
    if (missile.bounces === 0 || (y >= 0 && y < FIELD.height)) return;
    missile.bounces--;
    missile.dy = 0 - missile.dy;
    missile.heading = angleOf(missile.dx, missile.dy);
    show(use, centre(missile));
  },
};

const LANCE: Upgrade = {
  id: 'lance',
  name: 'Lance',
  text: 'Harder shots that pierce enemies',
  onShot(_, missile) {
    if (has(missile, Trait.bomb | Trait.ember)) return;
    missile.pierces += 2;
    missile.damage = percent(missile.damage, 112);
    missile.traits |= Trait.piercing;
  },
};

const SPLIT_RANGE = 300 * PIXEL;

const SPLITTER: Upgrade = {
  id: 'splitter',
  name: 'Splitter',
  text: 'Shots split in three as they fly',
  onShot({ pilot }, missile) {
    if (missile.weapon === pilot.weapon) missile.traits |= Trait.splitting;
  },
  onFlight(use, missile) {
    if (!has(missile, Trait.splitting) || !isBeyond(use.pilot, missile, SPLIT_RANGE)) return;
    missile.traits &= ~Trait.splitting;
    const shard = {
      weapon: ShotKind.bit,
      damage: Math.max(1, percent(missile.damage, 40)),
      traits: (missile.traits & ~Trait.shell) | Trait.shard,
    };
    const { bounces, pierces, pierced } = missile;
    for (const side of SIDES) {
      const child = launch(use, shard, centre(missile), missile.heading + side * 12);
      if (child) Object.assign(child, { bounces, pierces, pierced });
    }
  },
};

const SEEKERS: Upgrade = {
  id: 'seekers',
  name: 'Seekers',
  text: 'Homing missiles join your fire',
  onVolley(use) {
    if (!afterFiring(use, seconds(1.25))) return;
    const seeker = { weapon: ShotKind.missile, damage: atLevel(use, 20), fuel: HOMING_TIME };
    for (const side of SIDES) launch(use, seeker, centre(use.pilot), side * 36);
  },
};

const TAIL_GUN: Upgrade = {
  id: 'tail-gun',
  name: 'Tail gun',
  text: 'A twin gun opposite your pod',
  onVolley(use) {
    if (!afterFiring(use, seconds(0.25))) return;
    const { pilot } = use;
    const heading = pilot.force?.side === -1 ? 0 : TURN / 2;
    const shot = { damage: atLevel(use, 10) };
    for (const side of SIDES) launch(use, shot, centre(pilot), heading + side * 5);
  },
};

/** How much faster a bomb moves away from its ship's level after each second, in pixels a second. */
const BOMB_PULL = 1100;

function detonate(use: Use, bomb: Missile): void {
  blast(use, centre(bomb), 150 * PIXEL, atLevel(use, 45));
  expire(bomb);
}

const BOMBS: Upgrade = {
  id: 'bombs',
  name: 'Bomb bay',
  text: 'Bombs the floor and the ceiling',
  onVolley(use) {
    if (!afterFiring(use, seconds(1))) return;
    const damage = atLevel(use, 10);
    const bomb = {
      weapon: ShotKind.bit,
      size: box(28, 28),
      damage,
      speed: 520,
      traits: Trait.bomb,
    };
    for (const side of SIDES) launch(use, bomb, centre(use.pilot), side * 16);
  },
  onFlight(use, bomb) {
    if (!has(bomb, Trait.bomb)) return;
    const { ctx } = use;
    const pull = travel(((BOMB_PULL * ctx.time) / GAME_SECOND) | 0, ctx.time);
    bomb.dy += bomb.dy < 0 ? -pull : pull;
    const moved = { ...bomb, x: bomb.x + bomb.dx, y: bomb.y + bomb.dy };
    if (wallTime(ctx, moved) <= WHOLE_MOVE) detonate(use, bomb);
  },
  onHit(use, _, missile) {
    if (has(missile, Trait.bomb)) detonate(use, missile);
  },
};

export const GUN_UPGRADES = [RICOCHET, LANCE, SPLITTER, SEEKERS, TAIL_GUN, BOMBS];
