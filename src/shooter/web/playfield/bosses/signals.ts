import type { Frame } from '../../../client/frame.ts';
import {
  ANGLE_STEPS,
  type Boss,
  BossAttack,
  PIXEL,
  type Ruleset,
  rulesetOf,
} from '../../../sim/index.ts';
import { clamp } from '../../../sim/math/units.ts';
import { SIGNALS } from '../../art/bosses/signals.ts';
import { type Art, GLOW, TURN } from '../../art/index.ts';
import { type Point, towards } from '../interpolation.ts';
import type { Atlas } from '../render/atlas.ts';
import { UNTINTED } from '../render/layer.ts';
import { HEIGHT } from '../render/screen.ts';
import type { Scene } from '../scene.ts';
import type { BossLayers } from './rig.ts';

/** The widest slice of a sector, in radians. Its end is straight, so wider ones show corners. */
const SLICE = 0.11;
const ACROSS_FIELD = 2300;
const CHEVRON_GAP = 130;

export function radians(angle: number): number {
  return (angle / ANGLE_STEPS) * TURN;
}

/** How far a boss is through its signal, from 0 to 1. */
export function signalProgress(boss: Boss, { next, alpha }: Frame): number {
  const left = boss.signal + next.setup.speedPercent * (1 - alpha);
  return Math.max(0, 1 - left / boss.signalLength);
}

/** The marks that signals are made of, in the colour of danger. */
function createMarks({ dangerTint }: Scene, atlas: Atlas, { aura, shine }: BossLayers) {
  function along(art: Art, from: Point, angle: number, length: number, width: number) {
    const { x, y } = towards(from, angle, length / 2);
    return aura.put(atlas.add(art), x, y, length / art.width, width / art.height).turn(angle);
  }
  return {
    along,
    ray(
      from: Point,
      angle: number,
      length: number,
      width: number,
      opacity: number,
      tint = dangerTint,
    ) {
      along(SIGNALS.ray, from, angle, length, width * 2).shade(opacity, tint);
    },
    sector(from: Point, start: number, sweep: number, length: number, opacity: number) {
      const slices = Math.ceil(Math.abs(sweep) / SLICE);
      const width = 2 * length * Math.tan(Math.abs(sweep) / slices / 2);
      for (let slice = 0.5; slice < slices; slice++) {
        const angle = start + (sweep * slice) / slices;
        along(SIGNALS.slice, from, angle, length, width).shade(opacity, dangerTint);
      }
    },
    stamp(
      art: Art,
      { x, y }: Point,
      width: number,
      turn: number,
      opacity: number,
      tint = dangerTint,
    ) {
      shine
        .put(atlas.add(art), x, y, width / art.width)
        .turn(turn)
        .shade(opacity, tint);
    },
  };
}

/** The move that a boss is making, as its ruleset describes it. */
function moveOf(rules: Ruleset, { kind, patternPhase, move }: Boss) {
  return rules.bosses[kind]?.phases[patternPhase - 1]?.pattern[move];
}

/** What a signal is drawn from. `progress` runs from 0 to 1, and `flow` drives its moving marks. */
interface Signal {
  readonly marks: ReturnType<typeof createMarks>;
  readonly boss: Boss;
  readonly rules: Ruleset;
  readonly at: Point;
  readonly aim: number;
  readonly progress: number;
  readonly strength: number;
  readonly flow: number;
  readonly tint: number;
}

/** The directions of the first burst of a fan or a ring, in radians from the boss's aim. */
function shotAngles({ rules, boss }: Signal): number[] {
  const move = moveOf(rules, boss);
  return move && 'angles' in move ? move.angles.map(radians) : [];
}

function volley({ marks, at, aim, progress, strength }: Signal): void {
  const muzzle = towards(at, aim, 80);
  marks.stamp(GLOW, muzzle, 120 + progress * 170, 0, strength);
  marks.stamp(GLOW, muzzle, progress * 100, 0, strength, UNTINTED);
  marks.stamp(SIGNALS.ring, muzzle, 260 - progress * 220, 0, strength);
  for (let mark = 1; mark <= 3; mark++) {
    const lit = progress * 4 > mark ? 1 : 0.3;
    marks.stamp(SIGNALS.chevron, towards(muzzle, aim, 50 + mark * 44), 28, aim, strength * lit);
  }
}

function fan(signal: Signal): void {
  const { marks, at, aim, progress, strength } = signal;
  const angles = shotAngles(signal);
  const edge = Math.max(SLICE, ...angles);
  const length = 420 + progress * 480;
  marks.sector(at, aim - edge, 2 * edge, length, strength * 0.36);
  for (const angle of angles) marks.ray(at, aim + angle, length, 3, strength * 0.8);
}

function ring(signal: Signal): void {
  const { marks, at, aim, progress, strength, flow } = signal;
  marks.stamp(GLOW, at, 200 + progress * 220, 0, strength * 0.8);
  for (const lag of [0, 0.5]) {
    const pulse = (flow + lag) % 1;
    marks.stamp(SIGNALS.ring, at, 200 + pulse * 460, 0, strength * (1 - pulse * pulse));
  }
  for (const offset of shotAngles(signal)) {
    const angle = aim + offset;
    marks.stamp(SIGNALS.chevron, towards(at, angle, 320 + progress * 60), 32, angle, strength);
  }
}

/** Stays up while the laser fires, as its links are still crossing the sector. */
function laser({ marks, rules, boss, at, aim, progress, strength, flow }: Signal): void {
  const move = moveOf(rules, boss);
  if (move?.attack !== BossAttack.laser) return;
  const [sweep, end] = [radians(move.sweep), radians(boss.sweepTo)];
  marks.sector(at, end, -sweep, ACROSS_FIELD, strength * 0.2);
  for (const edge of [end - sweep, end]) marks.ray(at, edge, ACROSS_FIELD, 2, strength * 0.6);
  marks.stamp(GLOW, towards(at, aim, 70), 100 + progress * 160, 0, strength);
  if (boss.signal === 0) return;
  marks.ray(at, aim, ACROSS_FIELD, 4 + progress * 12, strength);
  marks.ray(at, aim, ACROSS_FIELD, 2.5, progress, UNTINTED);
  for (const distance of [450, 800, 1150]) {
    const angle = aim + sweep * (0.1 + 0.8 * (flow % 1));
    const heading = angle + (Math.sign(sweep) * TURN) / 4;
    marks.stamp(SIGNALS.chevron, towards(at, angle, distance), 30, heading, strength * 0.8);
  }
}

/** The lane is as wide as the boss's box, seen along the dash. */
function dash({ marks, boss, at, strength, flow, tint }: Signal): void {
  const [dx, dy] = [boss.targetX / PIXEL - at.x, boss.targetY / PIXEL - at.y];
  const angle = Math.atan2(dy, dx);
  const width =
    (Math.abs(Math.sin(angle)) * boss.width + Math.abs(Math.cos(angle)) * boss.height) / PIXEL;
  const length = Math.hypot(dx, dy) + boss.width / PIXEL / 2;
  marks.along(SIGNALS.band, at, angle, length, width).shade(strength * 0.24, tint);
  for (const side of [-1, 1]) {
    const edge = towards(at, angle + (side * TURN) / 4, width / 2);
    marks.along(SIGNALS.band, edge, angle, length, 4).shade(strength, tint);
  }
  for (let gone = (1 + ((flow * 2) % 1)) * CHEVRON_GAP; gone < length - 24; gone += CHEVRON_GAP) {
    marks.stamp(SIGNALS.chevron, towards(at, angle, gone), 52, angle, strength * 0.6);
  }
}

/** A portal opens where each minion will appear. */
function minions({ marks, rules, boss, at, progress, strength, flow }: Signal): void {
  const move = moveOf(rules, boss);
  if (move?.attack !== BossAttack.minions) return;
  const half = rules.enemySize.height / PIXEL / 2;
  for (let member = 0; member < move.count; member++) {
    const { behind, below } = move.formation(member);
    const y = clamp(at.y + below, half, HEIGHT - half);
    const gate = { x: at.x + behind + half, y };
    marks.stamp(SIGNALS.portal, gate, 60 + progress * 80, -flow * 4, strength);
    marks.stamp(SIGNALS.ring, gate, 60 + progress * 80, 0, strength);
    marks.stamp(GLOW, gate, progress * 90, 0, strength, UNTINTED);
  }
}

const DRAW_SIGNAL: Record<number, (signal: Signal) => void> = {
  [BossAttack.volley]: volley,
  [BossAttack.fan]: fan,
  [BossAttack.ring]: ring,
  [BossAttack.laser]: laser,
  [BossAttack.dash]: dash,
  [BossAttack.minions]: minions,
};

/** Returns the function that shows what a boss is about to do, and where. */
export function createSignals(scene: Scene, atlas: Atlas, layers: BossLayers) {
  const marks = createMarks(scene, atlas, layers);
  return (boss: Boss, at: Point, frame: Frame): void => {
    if (boss.signal === 0 && boss.attack !== BossAttack.laser) return;
    const progress = boss.signal === 0 ? 1 : signalProgress(boss, frame);
    DRAW_SIGNAL[boss.attack]?.({
      marks,
      boss,
      rules: rulesetOf(frame.next.setup.ruleset),
      at,
      aim: radians(boss.aim),
      progress,
      strength: Math.min(progress * 6, 0.6 + progress * 0.4),
      flow: scene.reducedMotion ? 0.25 : progress * 2,
      tint: scene.dangerTint,
    });
  };
}
