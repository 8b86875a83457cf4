// The warship's command section: a stepped hull whose guns are taken off one deck at a time.
import type { BossPlan, Species } from '../../../../expedition/content.ts';
import {
  beam,
  every,
  fan,
  release,
  swing,
  turnToPilot,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { fightTime, hasPart } from '../../../../expedition/creatures/boss.ts';
import { TURN } from '../../../../math/angles.ts';
import { clamp, PIXEL, seconds, travel } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box } from '../../species.ts';
import { FIGHTER, FLAK_SHELL } from './species.ts';

const plating = (id: string, width: number, height: number): Species => ({
  id,
  ...box(width, height),
  armoured: true,
  health: 1,
  points: 0,
  behaviours: [],
});

const GUN: Species = {
  id: 'sovereign-gun',
  ...box(170, 84),
  health: 560,
  points: 1200,
  behaviours: [
    turnToPilot(70),
    every(seconds(5.4), volley({ shot: EnemyShot.shell, direction: 'aim', speed: 380 }), {
      stagger: seconds(1.8),
      bursts: 2,
      gap: seconds(0.3),
    }),
  ],
};

const LANCE: Species = {
  id: 'sovereign-lance',
  ...box(110, 100),
  health: 400,
  points: 1000,
  behaviours: [
    beam({
      period: seconds(7),
      warning: seconds(1.4),
      burn: seconds(1.6),
      width: 56,
      direction: TURN / 2,
    }),
  ],
};

const BAY: Species = {
  id: 'sovereign-bay',
  ...box(240, 90),
  health: 300,
  points: 1000,
  summons: [FIGHTER],
  behaviours: [every(seconds(6), release(FIGHTER, [190]), { bursts: 2, gap: seconds(0.5) })],
};

const FLAK: Species = {
  id: 'sovereign-flak',
  ...box(80, 64),
  health: 200,
  points: 800,
  summons: [FLAK_SHELL],
  behaviours: [every(seconds(4), release(FLAK_SHELL, [TURN / 2 + 6]))],
};

const BRIDGE: Species = {
  id: 'sovereign-bridge',
  ...box(290, 120),
  health: 1500,
  points: 4000,
  behaviours: [
    when(
      (ctx) => !hasPart(ctx, GUN),
      every(seconds(2.6), volley({ shot: EnemyShot.orb, speed: 330, angles: fan(5, 20) }), {
        bursts: 2,
        gap: seconds(0.35),
      }),
    ),
  ],
};

/** Once its guns are gone, it fires shells from the tower, which cannot be shot off. */
const TOWER: Species = {
  ...plating('sovereign-tower', 220, 190),
  behaviours: [
    when(
      (ctx) => !hasPart(ctx, GUN),
      every(seconds(3.4), volley({ shot: EnemyShot.shell, speed: 360, angles: fan(3, 30) })),
    ),
  ],
};

const STATION = { x: 1420, y: 600 };

export const SOVEREIGN: BossPlan = {
  name: 'The Sovereign',
  hint: 'Three guns, then the bridge',
  parts: [
    { species: TOWER, at: { x: 280, y: -185 } },
    { species: plating('sovereign-deck', 580, 120), at: { x: 170, y: -30 } },
    { species: plating('sovereign-keel', 820, 120), at: { x: 60, y: 90 } },
    { species: GUN, at: { x: -240, y: -12 }, vital: true },
    { species: GUN, at: { x: -20, y: -132 }, vital: true },
    { species: GUN, at: { x: -130, y: 192 }, vital: true },
    { species: FLAK, at: { x: 120, y: -122 } },
    { species: BAY, at: { x: 190, y: 195 } },
    { species: LANCE, at: { x: -405, y: 90 } },
    { species: BRIDGE, at: { x: 255, y: -340 }, vital: true, guardedBy: [GUN] },
  ],
  from: { x: 2450, y: 760 },
  to: STATION,
  move(ctx, boss) {
    const time = fightTime(boss);
    // Disarmed, it settles until its bridge is in mid-field, and tries to ram.
    const goal = hasPart(ctx, GUN)
      ? { x: STATION.x * PIXEL, y: STATION.y * PIXEL + swing(time, seconds(11), 150 * PIXEL) }
      : {
          x: 1200 * PIXEL + swing(time, seconds(10), 250 * PIXEL),
          y: 780 * PIXEL + swing(time, seconds(7), 130 * PIXEL),
        };
    const limit = travel(170, ctx.time);
    boss.x += clamp(goal.x - boss.x, -limit, limit);
    boss.y += clamp(goal.y - boss.y, -limit, limit);
  },
};
