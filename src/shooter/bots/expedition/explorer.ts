// One decision of a bot on an expedition.
import { type ExpeditionRuleset, isPilot } from '../../sim/expedition/content.ts';
import { loadoutOf } from '../../sim/expedition/loadout.ts';
import { centre, type GameWorld, Key, type Ship, travel } from '../../sim/index.ts';
import type { Rng } from '../../sim/math/random.ts';
import type { Skill } from '../skills.ts';
import { Chart } from './chart.ts';
import { chooseGoal, type Preferences } from './goals.ts';
import { advance } from './motion.ts';
import { findWaypoint } from './pathfinding.ts';
import { chooseMove } from './steering.ts';
import { chooseTarget } from './targets.ts';
import { type Glimpse, noticeThreats } from './threats.ts';
import { isDigging, podKey, trigger } from './weapons.ts';

export const TAPS = Key.nextWeapon | Key.force;

/** It knows no sector or boss, only what the world and the content's tables say of them. */
export class Explorer {
  private readonly chart = new Chart();
  private glimpse: Glimpse = { tick: 0, rays: [], threats: { bodies: [], beams: [] } };
  private targetId: number | undefined;
  private readonly skill: Skill;
  private readonly rng: Rng;
  private readonly preferences: Preferences;

  constructor(skill: Skill, rng: Rng, preferences: Preferences) {
    this.skill = skill;
    this.rng = rng;
    this.preferences = preferences;
  }

  /** The keys for each tick until the next decision. They follow those already `decided`. */
  decide(world: GameWorld, base: ExpeditionRuleset, ship: Ship, decided: number[]): number[] {
    const { skill, rng, chart } = this;
    const { journey } = world;
    if (!journey || !isPilot(ship)) return [0];
    const { content } = base;
    const { rules } = loadoutOf(base, content, ship.outfit.build);
    const speed = rules.ship.speed + rules.ship.speedRise * ship.speedLevel;
    const stride = travel(speed, world.setup.speedPercent);
    const origin = centre(ship);
    const view = { world, journey, content, rules, ship, skill, rng, chart, origin, stride };
    chart.update(view);
    for (const [tick, keys] of decided.entries()) advance(view, origin, keys, 1, tick + 1);

    const target = chooseTarget(view, this.targetId);
    const waypoint = findWaypoint(view, chooseGoal(view, target, this.preferences));
    const threats = noticeThreats(view, this.glimpse);
    const move = chooseMove(view, waypoint, threats);
    this.targetId = target?.creature.id;
    this.glimpse = { tick: world.tick, rays: [...journey.rays], threats };

    const digging = isDigging(view);
    const held = trigger(view, target, digging);
    const tap = decided.some((keys) => keys & TAPS) ? 0 : podKey(view, target, digging);
    const keys: number[] = [];
    for (let tick = 0; tick < skill.interval; tick++) {
      keys.push(held | (tick < move.ticks ? move.keys : 0) | (tick === 0 ? tap : 0));
    }
    return keys;
  }
}
