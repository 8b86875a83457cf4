import { WARDEN, WARDEN_LIGHT } from '../../art/bosses/warden.ts';
import { PLUME } from '../../art/index.ts';
import { tintOf, UNTINTED } from '../render/layer.ts';
import { type BossLook, FAR_LIMB, inPhase, LIMB, type Pose, type Rig } from './rig.ts';

const LIGHT = tintOf(WARDEN_LIGHT);
const RAGE = tintOf('#ff6a48');
const EYE_X = -10;
const EYE_RADIUS = 34;

/** One half of the gate: -1 is the upper, 1 the lower. It parts as the Warden winds up. */
function drawGate(rig: Rig, pose: Pose, side: number): void {
  const { time, phase, rage, windUp, gaze, unfold } = pose;
  const reach = 100 + unfold * 66 + rage * 9 + windUp * 24 + 4 * Math.sin(time * 1.7);
  const flip = -side;
  const thrust = 1.5 + rage * 0.4 + 0.1 * Math.sin(time * 13 + side);
  for (const [x, y] of [
    [104, 36],
    [126, reach + 6],
  ] as const) {
    rig.aura(PLUME, x + 34 + 38 * thrust, side * y, {
      turn: Math.PI,
      size: thrust,
      tint: LIGHT,
    });
    rig.limb(WARDEN.engine, x, side * y, { tint: FAR_LIMB });
  }
  for (const x of [8, 50]) rig.limb(WARDEN.piston, x, side * (reach - 92), { flip });
  const turn = flip * (windUp * 0.13 + rage * 0.05);
  const tint = side < 0 ? LIMB : tintOf('#b0b0c4');
  rig.limb(inPhase(WARDEN.tower, phase), 26, side * reach, { flip, turn, tint });
  for (const [x, y, size] of [
    [-22, reach + 6, 0.9],
    [14, reach + 58, 0.7],
  ] as const) {
    rig.limb(WARDEN.cannon, x, side * y, { turn: gaze, size, tint: UNTINTED });
    const barrel = 62 * size;
    rig.glow(x - Math.cos(gaze) * barrel, side * y - Math.sin(gaze) * barrel, 30, LIGHT, windUp);
  }
}

function drawEye(rig: Rig, { time, phase, rage, windUp, gaze, unfold }: Pose): void {
  const blink = Math.min(1, Math.abs((time % 5) - 2.5) * 6 + windUp);
  const open = Math.min(0.97, 0.42 + rage * 0.2 + windUp * 0.6) * unfold ** 4 * blink;
  const lid = EYE_RADIUS * (1 - open);
  rig.core(WARDEN.eye, EYE_X, 0, { tint: phase === 3 ? RAGE : UNTINTED });
  rig.core(WARDEN.pupil, EYE_X - 9 * Math.cos(gaze), -14 * Math.sin(gaze), {
    size: 1 - windUp * 0.3,
  });
  for (const side of [-1, 1]) {
    rig.core(WARDEN.shutter, EYE_X, side * (EYE_RADIUS - lid / 2), { flip: (-side * lid) / 36 });
  }
  rig.glow(EYE_X, 0, 70, phase === 3 ? RAGE : LIGHT, open * 0.4);
}

/** A gate-fortress: two towers on pistons, either side of a keep with a shuttered eye. */
export const WARDEN_LOOK: BossLook = {
  light: WARDEN_LIGHT,
  pieces: Object.values(WARDEN).flat(),
  draw(rig, pose) {
    rig.limb(WARDEN.gear, 62, 0, { turn: pose.time * 0.3, size: 1.55, tint: FAR_LIMB });
    rig.limb(WARDEN.gear, 34, 0, { turn: -pose.time * 0.5, size: 0.95, tint: FAR_LIMB });
    for (const side of [-1, 1]) drawGate(rig, pose, side);
    drawEye(rig, pose);
    rig.core(inPhase(WARDEN.keep, pose.phase));
  },
};
