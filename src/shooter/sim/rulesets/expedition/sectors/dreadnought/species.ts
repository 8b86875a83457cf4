// The warship's defences. Flak rules the open sky, so the place to be is low, among the guns.
import { nearestPilot, seenX } from '../../../../enemies/targeting.ts';
import { type Behaviour, isCreature, type Species } from '../../../../expedition/content.ts';
import {
  anchored,
  cruise,
  every,
  release,
  ring,
  thrust,
  turnToPilot,
  volley,
  when,
} from '../../../../expedition/creatures/behaviours.ts';
import { isOnScreen } from '../../../../expedition/creatures/fire.ts';
import { speciesOf, summon } from '../../../../expedition/creatures/spawn.ts';
import { destroyCreature } from '../../../../expedition/crew/attacks.ts';
import { TURN } from '../../../../math/angles.ts';
import { centre, centreX } from '../../../../math/box.ts';
import { PIXEL, seconds } from '../../../../math/units.ts';
import { EnemyShot } from '../../../../model/kinds.ts';
import { box, disc } from '../../species.ts';
import { avoidWalls, crash } from '../steering.ts';

export const BATTERY: Species = {
  id: 'battery',
  ...box(132, 76),
  grounded: true,
  health: 150,
  points: 500,
  behaviours: [
    anchored,
    turnToPilot(70),
    every(seconds(3.2), volley({ shot: EnemyShot.shell, direction: 'aim', speed: 400 }), {
      first: seconds(1.2),
      bursts: 2,
      gap: seconds(0.3),
    }),
  ],
};

const FUSE = seconds(1.8);
const burst = volley({ angles: ring(8), direction: 'aim', speed: 240 });

const burnFuse: Behaviour = (ctx, self) => {
  self.brain.warning = Math.min(1000, ((1000 * self.age) / FUSE) | 0);
  if (self.age < FUSE || self.health === 0) return;
  burst(ctx, self);
  destroyCreature(ctx, self);
};

/** Bursts into a ring, unless it is shot first. */
export const FLAK_SHELL: Species = {
  id: 'flak-shell',
  ...disc(36),
  health: 5,
  points: 20,
  behaviours: [thrust(380), crash, burnFuse],
};

/** Up and ahead, or down and ahead from a ceiling. */
const throwFlak: Behaviour = (ctx, self) => {
  const aim = (TURN / 2 + self.weave * (44 + 20 * (self.shots++ % 3))) & (TURN - 1);
  self.brain.aim = aim;
  summon(ctx, FLAK_SHELL, { ...centre(self), aim });
};

export const FLAK_GUN: Species = {
  id: 'flak-gun',
  ...box(68, 60),
  grounded: true,
  health: 60,
  points: 250,
  summons: [FLAK_SHELL],
  behaviours: [anchored, every(seconds(2.2), throwFlak, { first: seconds(0.7) })],
};

const CLIMB = seconds(0.6);
const CHASE = seconds(4);

export const FIGHTER: Species = {
  id: 'fighter',
  ...disc(48),
  health: 15,
  points: 60,
  behaviours: [
    when((_, { age }) => age > CLIMB && age < CHASE, turnToPilot(130)),
    thrust(270),
    crash,
  ],
};

const SCRAMBLE_RANGE = 500 * PIXEL;

const launchFighter: Behaviour = (ctx, self) =>
  release(FIGHTER, [-self.weave * (TURN / 4)])(ctx, self);

/** It waits until a ship is nearly over it, so the fighters of one that is spared come from behind. */
export const HANGAR: Species = {
  id: 'hangar',
  ...box(156, 68),
  grounded: true,
  health: 130,
  points: 600,
  summons: [FIGHTER],
  behaviours: [
    anchored,
    when(
      ({ world }, self) => {
        const pilot = nearestPilot(world, self);
        return pilot !== undefined && centreX(self) - seenX(pilot, world.tick) < SCRAMBLE_RANGE;
      },
      every(seconds(1.2), launchFighter, { first: seconds(0.7) }),
    ),
  ],
};

const BLACKOUT = seconds(6);

const blackOut: Behaviour = (ctx) => {
  for (const other of ctx.world.enemies.filter(isCreature)) {
    if (speciesOf(ctx, other).grounded && isOnScreen(other)) other.brain.stunned = BLACKOUT;
  }
};

/** It directs the guns. Without it, every emplacement on the screen falls silent for a while. */
export const RADAR: Species = {
  id: 'radar',
  ...box(64, 108),
  grounded: true,
  harmless: true,
  health: 70,
  points: 400,
  behaviours: [anchored],
  onDeath: blackOut,
};

export const INTERCEPTOR: Species = {
  id: 'interceptor',
  ...box(72, 40),
  health: 20,
  points: 100,
  behaviours: [
    cruise(380),
    avoidWalls(380, -1),
    every(seconds(4), volley({ direction: TURN / 2, speed: 620 }), { first: seconds(0.7) }),
  ],
};
