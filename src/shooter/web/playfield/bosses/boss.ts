import type { Frame } from '../../../client/frame.ts';
import { type Boss, BossAttack, centreX, centreY, PIXEL, rulesetOf } from '../../../sim/index.ts';
import { SIGNALS } from '../../art/bosses/signals.ts';
import { ease, GLOW, PLUME } from '../../art/index.ts';
import { BURSTS, type Emitter } from '../effects/bursts.ts';
import type { Particles } from '../effects/particles.ts';
import type { Point } from '../interpolation.ts';
import { Atlas } from '../render/atlas.ts';
import { tintOf } from '../render/layer.ts';
import { fadeOut, type Scene } from '../scene.ts';
import { RUPTURE, SMOULDER, somewhereOn, startDeath } from './death.ts';
import { ECLIPSE_LOOK } from './eclipse.ts';
import { HYDRA_LOOK } from './hydra.ts';
import { type BossLook, bossLayers, createRig, type Pose } from './rig.ts';
import { createSignals, radians, signalProgress } from './signals.ts';
import { WARDEN_LOOK } from './warden.ts';

/** Indexed by the boss's kind. */
const LOOKS: readonly BossLook[] = [WARDEN_LOOK, HYDRA_LOOK, ECLIPSE_LOOK];
const SHEET_HEIGHT = 1280;
/** Longer than the gap between shots, so that steady fire gives a steady glow. */
const HEAT_MS = 520;
const SMOULDER_MS = 700;
const AIMED: readonly number[] = [BossAttack.volley, BossAttack.fan, BossAttack.laser];

const ARRIVING = { time: 0, windUp: 0, gaze: 0, heat: 0, breakUp: 0 };

/** `value` eased towards `goal`, covering about two thirds of the way in each `ms`. */
function approach(value: number, goal: number, elapsed: number, ms: number): number {
  return goal + (value - goal) * Math.exp(-elapsed / ms);
}

function centreBetween({ previous, alpha }: Frame, boss: Boss): Point {
  const before = previous.boss ?? boss;
  return {
    x: (centreX(before) + (boss.x - before.x) * alpha) / PIXEL,
    y: (centreY(before) + (boss.y - before.y) * alpha) / PIXEL,
  };
}

/** The boss, its signals and its death. Its `layers` go behind the rest of the foreground. */
export function createBossView(
  scene: Scene,
  particles: Particles,
  shake: (pixels: number, now: number) => void,
) {
  const atlas = new Atlas(SHEET_HEIGHT);
  const layers = bossLayers(atlas);
  const drawSignal = createSignals(scene, atlas, layers);
  const pieces = [GLOW, PLUME, ...Object.values(SIGNALS), ...LOOKS.flatMap((each) => each.pieces)];
  // Tallest first, which packs the sheet's rows tightly.
  for (const art of pieces.sort((a, b) => b.height - a.height)) atlas.add(art);
  let sheet: 'blank' | 'painting' | 'ready' = 'blank';
  let look = WARDEN_LOOK;
  let living: Pose | undefined;
  let dying: ReturnType<typeof startDeath> | undefined;
  let hitAt: number | undefined;

  /** Runs during the first frames, so that the match need not wait for it. */
  async function paintSheet(): Promise<void> {
    sheet = 'painting';
    await atlas.paint();
    sheet = 'ready';
  }

  function burst(emitters: readonly Emitter[], at: Point, shakeBy: number, now: number): void {
    particles.burst(emitters, at, tintOf(look.light), now);
    if (shakeBy > 0) shake(shakeBy, now);
  }

  function poseOf(boss: Boss, frame: Frame, now: number, elapsed: number): Pose {
    const last = living ?? { ...ARRIVING, phase: boss.phase, rage: boss.phase - 1 };
    const { ruleset, speedPercent } = frame.next.setup;
    const age = boss.age + speedPercent * frame.alpha;
    const charge =
      boss.signal > 0 ? signalProgress(boss, frame) : Number(boss.attack === BossAttack.laser);
    const gaze = AIMED.includes(boss.attack) ? radians(boss.aim) - Math.PI : 0;
    const pace = (1 + last.rage * 0.45) * (scene.reducedMotion ? 0.25 : 1);
    return {
      ...centreBetween(frame, boss),
      time: last.time + (elapsed / 1000) * pace,
      phase: Math.max(last.phase, boss.phase),
      rage: approach(last.rage, boss.phase - 1, elapsed, 450),
      windUp: approach(last.windUp, charge, elapsed, 90),
      gaze: approach(last.gaze, gaze, elapsed, 120),
      unfold: ease(0.2, 1, age / rulesetOf(ruleset).bossFight.entrance),
      heat: approach(last.heat, 0.7 * fadeOut(hitAt, now, HEAT_MS), elapsed, 70),
      breakUp: 0,
    };
  }

  function drawLiving(boss: Boss, frame: Frame, now: number, elapsed: number): void {
    look = LOOKS[boss.kind] ?? look;
    if (frame.events.some((event) => event.type === 'enemyHit' && event.id === boss.id))
      hitAt = now;
    const pose = poseOf(boss, frame, now, elapsed);
    if (living && pose.phase > living.phase) burst(RUPTURE, pose, 14, now);
    if (living && living.unfold < 1 && pose.unfold === 1) burst(BURSTS.arrival, pose, 12, now);
    if (Math.random() < (pose.rage ** 2 * elapsed) / SMOULDER_MS) {
      burst(SMOULDER, somewhereOn(pose, 170), 0, now);
    }
    living = pose;
    drawSignal(boss, pose, frame);
  }

  return {
    layers: Object.values(layers),
    reset(): void {
      living = undefined;
      dying = undefined;
    },
    draw(frame: Frame, now: number, elapsed: number): void {
      if (sheet === 'blank') void paintSheet();
      if (sheet !== 'ready') return;
      // A predicted death may be wrong, so the boss keeps its last pose until it is confirmed.
      const { boss } = frame.next;
      if (boss) drawLiving(boss, frame, now, elapsed);
      else if (living && !frame.confirmed.boss) {
        // One that vanishes as it enters was a wrong prediction, not a kill.
        if (living.unfold === 1) dying = startDeath(living, now, burst);
        living = undefined;
      }
      const pose = living ?? dying?.(now);
      if (pose) look.draw(createRig(atlas, layers, pose), pose);
    },
  };
}
