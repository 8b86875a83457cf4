// Where each creature is drawn, and with which cel.
import type { Texture } from 'pixi.js';
import { type Creature, isCreature, type Species } from '../../../../sim/expedition/content.ts';
import { speciesOf } from '../../../../sim/expedition/creatures/spawn.ts';
import { PIXEL } from '../../../../sim/index.ts';
import { FLAME, hash, TURN } from '../../../art/index.ts';
import { eachBetween, type Point } from '../../../playfield/interpolation.ts';
import { celAt } from '../../../playfield/render/atlas.ts';
import { tintOf } from '../../../playfield/render/layer.ts';
import { angleBetween } from '../hostile-fire.ts';
import type { Moment } from '../moment.ts';
import type { CreatureCels } from '../painter/jobs.ts';

/** Lengths are in field pixels. It holds nothing of the world, so it can be kept for a boss's death. */
export interface Pose extends Point {
  readonly id: number;
  readonly species: Species;
  readonly width: number;
  readonly height: number;
  /** Missing while it has no picture. */
  readonly cel: Texture | undefined;
  readonly barrel: Texture | undefined;
  readonly tint: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly turn: number;
  readonly aim: number;
  /** Its picture does not itself show that it is armoured for now. */
  readonly dulled: boolean;
}

export interface DrawnCreature extends Pose {
  readonly creature: Creature;
}

export const coreTint = ({ sheet }: Moment, { id }: Species): number =>
  tintOf(sheet?.creatures.get(id)?.core ?? FLAME);

function celOf(look: CreatureCels<Texture>, { id, health, brain }: Creature, now: number): Texture {
  const cels = brain.armoured && look.closes ? look.closed : look.open;
  const phases = {
    warning: brain.warning / 1001,
    state: (Math.abs(brain.state) + 0.5) / cels.length,
    damage: Math.max(0, 1 - health / brain.maxHealth) * 0.999,
    time: (look.loopMs && brain.stunned === 0 ? now / look.loopMs : 0) + hash(id, 0),
  };
  return celAt(cels, phases[look.follows ?? 'time']);
}

function orient(look: CreatureCels<Texture>, creature: Creature, aim: number, clock: number) {
  switch (look.facing) {
    case 'fixed':
      return { scaleX: 1, turn: 0 };
    case 'side':
      return { scaleX: Math.cos(aim) > 0 ? -1 : 1, turn: 0 };
    case 'aim':
      return { scaleX: 1, turn: aim + TURN / 2 };
    case 'travel':
      return { scaleX: 1, turn: Math.atan2(-creature.dy, -creature.dx || 0) };
    case 'spin':
      return { scaleX: 1, turn: (hash(creature.id, 0) - clock / (look.loopMs ?? 2000)) * TURN };
    default:
      return { scaleX: -creature.brain.heading, turn: 0 };
  }
}

/** From back to front: a boss's parts as its plan has them, and then the rest. */
export function drawnCreatures(moment: Moment): DrawnCreature[] {
  const { frame, sheet, now, clock } = moment;
  const aims = new Map(frame.previous.enemies.map(({ id, brain }) => [id, brain?.aim]));
  const drawn: DrawnCreature[] = [];
  eachBetween(frame.previous.enemies, frame.next.enemies, frame.alpha, (creature, x, y) => {
    if (!isCreature(creature)) return;
    const { id, brain, weave } = creature;
    const species = speciesOf(moment, creature);
    const look = sheet?.creatures.get(species.id);
    const aim = angleBetween(aims.get(id) ?? brain.aim, brain.aim, frame.alpha);
    drawn.push({
      ...(look ? orient(look, creature, aim, clock) : { scaleX: 1, turn: 0 }),
      creature,
      id,
      species,
      x,
      y,
      width: creature.width / PIXEL,
      height: creature.height / PIXEL,
      cel: look && celOf(look, creature, now),
      barrel: look?.barrel,
      tint: coreTint(moment, species),
      scaleY: species.grounded || look?.flips ? weave : 1,
      aim,
      dulled: brain.armoured && !species.armoured && !look?.closes,
    });
  });
  const order = ({ creature: { brain } }: DrawnCreature) => (brain.part ? brain.member : 999);
  return drawn.sort((a, b) => order(a) - order(b));
}
