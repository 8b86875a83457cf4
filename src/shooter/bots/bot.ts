import { isExpedition } from '../sim/expedition/systems.ts';
import {
  type Body,
  centre,
  centreY,
  chargeLevel,
  type GameWorld,
  Key,
  PIXEL,
  rulesetOf,
  shipAt,
  travel,
  Weapon,
} from '../sim/index.ts';
import { createRng, type Rng } from '../sim/math/random.ts';
import { Explorer, TAPS } from './expedition/explorer.ts';
import { chooseGoal, chooseTarget } from './goals.ts';
import type { Perception, Point } from './perception.ts';
import { SKILL_NAMES, SKILLS, type Skill, type SkillName } from './skills.ts';
import { chooseMove, positionAfter } from './steering.ts';
import { noticeThreats } from './threats.ts';

/** Apart from the game's own random streams. */
const BOT_STREAM = 1000;
const WEAPONS = Object.values(Weapon).length;
/** How near its height a target must be for a beam to be worth releasing. */
const BEAM_AIM = 20 * PIXEL;

export interface BotOptions {
  readonly seat: number;
  readonly skill: SkillName;
  readonly seed: number;
  /** Flies with this gun and nothing else, so that guns can be compared. */
  readonly weapon?: number;
  /** On an expedition, it never enters a gate first, and follows whoever does. */
  readonly wingman?: boolean;
  /** On an expedition, gives the upgrade to take of those on offer. By default the seed picks. */
  readonly pick?: (upgrades: readonly number[]) => number;
}

/**
 * A pilot that turns a world into keys, with a person's limits: it decides a few times a second,
 * misjudges and overlooks things, and reacts after a delay.
 */
export class Bot {
  readonly seat: number;
  private readonly skill: Skill;
  private readonly rng: Rng;
  private readonly favourite: number;
  private readonly usesCannon: boolean;
  private readonly explorer: Explorer;
  /** The keys already decided, from the next tick on. */
  readonly decided: number[];

  constructor({ seat, skill, seed, weapon, wingman, pick }: BotOptions) {
    if (!SKILL_NAMES.includes(skill)) {
      throw new RangeError(`There is no skill "${skill}". Choose from ${SKILL_NAMES.join(', ')}.`);
    }
    this.seat = seat;
    this.skill = SKILLS[skill];
    this.rng = createRng(seed, BOT_STREAM, seat);
    const liked = this.skill.switchesWeapon ? this.rng(0, WEAPONS - 1) : Weapon.standard;
    this.favourite = weapon ?? liked;
    this.usesCannon = this.skill.usesCannon && weapon === undefined;
    this.explorer = new Explorer(this.skill, this.rng, { seed, wingman, pick });
    this.decided = new Array<number>(this.skill.reaction).fill(0);
  }

  /** The keys for the tick after `world`. Call it once a tick. */
  keys(world: GameWorld): number {
    if (this.decided.length <= this.skill.reaction) this.decided.push(...this.decide(world));
    return this.decided.shift() ?? 0;
  }

  private decide(world: GameWorld): number[] {
    const { skill, rng } = this;
    const ship = shipAt(world, this.seat);
    if (!ship || ship.health === 0) return [0];
    if (rng(1, 100) <= skill.idlePercent) {
      return new Array<number>(skill.interval).fill((this.decided.at(-1) ?? 0) & ~TAPS);
    }
    const rules = rulesetOf(world.setup.ruleset);
    if (isExpedition(rules)) return this.explorer.decide(world, rules, ship, this.decided);
    const speed = rules.ship.speed + rules.ship.speedRise * ship.speedLevel;
    const stride = travel(speed, world.setup.speedPercent);
    let origin: Point = centre(ship);
    for (const keys of this.decided) origin = positionAfter(origin, keys, 1, stride);
    const view = { world, rules, ship, skill, rng, origin, stride };
    const target = chooseTarget(view);
    const move = chooseMove(view, chooseGoal(view, target), noticeThreats(view));
    const trigger = this.trigger(view, target);
    const switching = this.decided.some((keys) => keys & Key.nextWeapon);
    const tap = ship.weapon !== this.favourite && !switching ? Key.nextWeapon : 0;
    return Array.from(
      { length: skill.interval },
      (_, tick) => trigger | (tick < move.ticks ? move.keys : 0) | (tick === 0 ? tap : 0),
    );
  }

  /** Charges while there is nothing to shoot at, and fully against a boss. */
  private trigger({ world, rules, ship, origin }: Perception, target: Body | undefined): number {
    if (!this.usesCannon) return Key.fire;
    if (!target) return Key.charge;
    const level = chargeLevel(rules, ship);
    const linedUp = Math.abs(centreY(target) - origin.y) < BEAM_AIM + (target.height >> 1);
    const keepCharging = target === world.boss ? level < 3 || !linedUp : level >= 2 && !linedUp;
    return keepCharging ? Key.charge : Key.fire;
  }
}
