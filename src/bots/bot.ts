import {
  type Body,
  centreX,
  centreY,
  chargeLevel,
  type GameWorld,
  Key,
  PIXEL,
  rulesetOf,
  shipAt,
  Weapon,
} from '../game/index.ts';
import { type Dice, diceFor } from '../game/random.ts';
import { travel } from '../game/units.ts';
import { chooseGoal, chooseTarget } from './goals.ts';
import type { Outlook, Point } from './outlook.ts';
import { SKILLS, type Skill, type SkillName } from './skills.ts';
import { chooseMove, flown } from './steering.ts';
import { noticeThreats } from './threats.ts';

/** Far from the game's own purposes, so that a bot never rolls the dice of a wave. */
const BOT_PURPOSE = 1000;
const WEAPONS = Object.values(Weapon).length;
/** How near its height a target must be for a beam to be worth releasing. */
const BEAM_AIM = 20 * PIXEL;

export interface BotOptions {
  readonly seat: number;
  readonly skill: SkillName;
  readonly seed: number;
  /** Flies with this gun and nothing else, so that guns can be compared. */
  readonly weapon?: number;
}

/**
 * A pilot that turns a world into keys, with a person's limits: it glances at the field a few times
 * a second, misjudges and overlooks things, and its fingers follow a moment later.
 */
export class Bot {
  private readonly seat: number;
  private readonly skill: Skill;
  private readonly dice: Dice;
  private readonly favourite: number;
  private readonly usesCannon: boolean;
  /** The keys already decided, from the next tick on. */
  private readonly decided: number[];

  constructor({ seat, skill, seed, weapon }: BotOptions) {
    this.seat = seat;
    this.skill = SKILLS[skill];
    this.dice = diceFor(seed, BOT_PURPOSE, seat);
    const liked = this.skill.switchesWeapon ? this.dice(0, WEAPONS - 1) : Weapon.standard;
    this.favourite = weapon ?? liked;
    this.usesCannon = this.skill.usesCannon && weapon === undefined;
    this.decided = new Array<number>(this.skill.reaction).fill(0);
  }

  /** The keys for the tick after `world`. Call it once a tick. */
  keys(world: GameWorld): number {
    if (this.decided.length <= this.skill.reaction) this.decided.push(...this.glance(world));
    return this.decided.shift() ?? 0;
  }

  private glance(world: GameWorld): number[] {
    const { skill, dice } = this;
    const ship = shipAt(world, this.seat);
    if (!ship || ship.health === 0) return [0];
    if (dice(1, 100) <= skill.lapses) {
      return new Array<number>(skill.glance).fill((this.decided.at(-1) ?? 0) & ~Key.nextWeapon);
    }
    const rules = rulesetOf(world.setup.ruleset);
    const speed = rules.ship.speed + rules.ship.speedRise * ship.speedLevel;
    const stride = travel(speed, world.setup.speedPercent);
    const origin = this.decided.reduce<Point>((from, keys) => flown(from, keys, 1, stride), {
      x: centreX(ship),
      y: centreY(ship),
    });
    const outlook = { world, rules, ship, skill, dice, origin, stride };
    const target = chooseTarget(outlook);
    const move = chooseMove(outlook, chooseGoal(outlook, target), noticeThreats(outlook));
    const trigger = this.trigger(outlook, target);
    const switching = this.decided.some((keys) => keys & Key.nextWeapon);
    const tap = ship.weapon !== this.favourite && !switching ? Key.nextWeapon : 0;
    return Array.from(
      { length: skill.glance },
      (_, tick) => trigger | (tick < move.ticks ? move.keys : 0) | (tick === 0 ? tap : 0),
    );
  }

  /** Charges while there is nothing to shoot at, and in earnest against a boss. */
  private trigger({ world, rules, ship, origin }: Outlook, target: Body | undefined): number {
    if (!this.usesCannon) return Key.fire;
    if (!target) return Key.charge;
    const level = chargeLevel(rules, ship);
    const linedUp = Math.abs(centreY(target) - origin.y) < BEAM_AIM + (target.height >> 1);
    const keepCharging = target === world.boss ? level < 3 || !linedUp : level >= 2 && !linedUp;
    return keepCharging ? Key.charge : Key.fire;
  }
}
