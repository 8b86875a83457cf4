import { HYDRA, HYDRA_LIGHT } from '../../art/bosses/hydra.ts';
import { ease } from '../../art/index.ts';
import { tintOf } from '../render/layer.ts';
import { type BossLook, FAR_LIMB, inPhase, LIMB, type Pose, type Rig } from './rig.ts';

const LIGHT = tintOf(HYDRA_LIGHT);
const RAGE = tintOf('#ffb030');

/** Where each head hangs, back to front, and the rage at which it has grown: two more a phase. */
const HEADS = [
  { x: 150, y: -375, size: 0.8, grown: 2 },
  { x: 160, y: 380, size: 0.8, grown: 2 },
  { x: -10, y: -305, size: 0.85, grown: 1 },
  { x: 0, y: 310, size: 0.85, grown: 1 },
  { x: -50, y: -215, size: 0.95, grown: 0 },
  { x: -35, y: 222, size: 0.95, grown: 0 },
  { x: -85, y: -120, size: 1.05, grown: 0 },
  { x: -70, y: 125, size: 1.05, grown: 0 },
] as const;

/** The value `share` of the way along a cubic Bézier curve. */
function curve(a: number, b: number, c: number, d: number, share: number): number {
  const rest = 1 - share;
  return rest ** 3 * a + 3 * rest * share * (rest * b + share * c) + share ** 3 * d;
}

function drawNeck(rig: Rig, pose: Pose, head: (typeof HEADS)[number], index: number): void {
  const { time, phase, rage, windUp, gaze, unfold } = pose;
  const growth = ease(head.grown - 1, head.grown - 0.1, rage);
  if (growth < 0.05) return;
  const reach = growth * (0.3 + 0.7 * unfold);
  const size = head.size * (0.4 + 0.6 * growth);
  const sway = time * 1.5 + index * 2.1;
  const x = (head.x + 22 * Math.sin(sway) + windUp * 36) * reach;
  const y = (head.y + 14 * Math.cos(sway * 0.8)) * reach;
  const arch = (70 + Math.abs(head.y) * 0.55 + 26 * Math.sin(sway - 1)) * reach;
  const tint = index < 4 ? FAR_LIMB : LIMB;
  const joints = Math.round(8 + Math.abs(head.y) / 26);
  const along = (share: number) => ({
    x: curve(40, arch, x + 150 * reach, x + 26 * size, share),
    y: curve(Math.sign(y) * 26, y * 0.45, y * 1.2, y, share),
  });
  for (let joint = 0; joint < joints; joint++) {
    const [here, ahead] = [along(joint / joints), along((joint + 1) / joints)];
    const turn = Math.atan2(here.y - ahead.y, here.x - ahead.x);
    const thickness = size * (1.15 - (0.35 * joint) / joints);
    rig.limb(HYDRA.vertebra, here.x, here.y, { turn, size: thickness, flip: -Math.sign(y), tint });
  }
  const gape = 0.12 + 0.08 * Math.sin(sway * 2) + rage * 0.08 + windUp * 0.5;
  const turn = gaze * 0.6 + gape * 0.4;
  const [cos, sin] = [Math.cos(turn) * size, Math.sin(turn) * size];
  rig.limb(HYDRA.jaw, x + 14 * cos - 14 * sin, y + 14 * sin + 14 * cos, {
    turn: turn - gape,
    size,
    tint,
  });
  rig.limb(inPhase(HYDRA.skull, phase), x, y, { turn, size, tint });
  rig.glow(
    x - 10 * cos + 8 * sin,
    y - 10 * sin - 8 * cos,
    20,
    phase === 3 ? RAGE : LIGHT,
    0.4 + rage * 0.3,
  );
  rig.glow(x - 34 * cos - 20 * sin, y - 34 * sin + 20 * cos, 36, LIGHT, windUp);
}

function drawTail(rig: Rig, { time }: Pose): void {
  for (let joint = 17; joint >= 0; joint--) {
    const wave = joint * 0.42 - time * 2.4;
    const turn = Math.atan(Math.cos(wave) * joint * 0.07);
    const transform = { turn, size: 2.3 - joint * 0.1, tint: FAR_LIMB };
    rig.limb(
      HYDRA.vertebra,
      70 + joint * (30 - joint * 0.5),
      Math.sin(wave) * joint * 4,
      transform,
    );
  }
}

/** A serpent whose necks spring from a caged heart. Hurting it only grows more of them. */
export const HYDRA_LOOK: BossLook = {
  light: HYDRA_LIGHT,
  pieces: Object.values(HYDRA).flat(),
  draw(rig, pose) {
    for (const side of [-1, 1]) {
      const turn = side * 0.1 * Math.sin(pose.time * 2);
      rig.limb(HYDRA.fin, 200, side * 110, { turn, size: 1.5, flip: -side * pose.unfold });
    }
    drawTail(rig, pose);
    for (const [index, head] of HEADS.entries()) drawNeck(rig, pose, head, index);
    rig.core(inPhase(HYDRA.chest, pose.phase));
    const pulse = Math.sin(pose.time * 2.6) ** 4;
    rig.glow(-18, 0, 62 + pulse * 16, pose.phase === 3 ? RAGE : LIGHT, 0.25 + pulse * 0.3);
  },
};
