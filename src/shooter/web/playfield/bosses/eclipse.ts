import { ECLIPSE, ECLIPSE_LIGHT } from '../../art/bosses/eclipse.ts';
import { mix, TURN } from '../../art/index.ts';
import { tintOf } from '../render/layer.ts';
import { type BossLook, FAR_LIMB, inPhase, LIMB, type Pose, type Rig } from './rig.ts';

const FLARE = '#ff8a30';
const PALE_FIRE = tintOf('#ffe2a8');

/** From the outside in. `spin` is in radians a second of `Pose.time`. */
const RINGS = [
  { art: ECLIPSE.scythe, blades: 14, radius: 226, size: 0.95, spin: 0.22, tint: FAR_LIMB },
  { art: ECLIPSE.scythe, blades: 11, radius: 168, size: 0.85, spin: -0.4, tint: LIMB },
  { art: ECLIPSE.sickle, blades: 9, radius: 122, size: 0.9, spin: 0.7, tint: LIMB },
] as const;

/** The rings swell before an attack. Each phase shakes their blades looser, and snaps some off. */
function drawRing(rig: Rig, pose: Pose, ring: (typeof RINGS)[number]): void {
  const { time, phase, rage, windUp, unfold } = pose;
  const { art, blades, size, spin, tint } = ring;
  for (let blade = 0; blade < blades; blade++) {
    if (blade % 6 < phase - 1 && ring !== RINGS[2]) continue;
    const angle = (blade / blades) * TURN + spin * (time + unfold * 9);
    const loose = rage * Math.sin(time * 1.6 + blade * 2.4);
    const radius = ring.radius * (0.35 + 0.65 * unfold + windUp * 0.12 + rage * 0.04) + loose * 4;
    const transform = { turn: angle + loose * 0.07, size, flip: Math.sign(spin), tint };
    rig.limb(art, Math.cos(angle) * radius, Math.sin(angle) * radius, transform);
  }
}

/** A black sun in counter-rotating rings of blades. */
export const ECLIPSE_LOOK: BossLook = {
  light: ECLIPSE_LIGHT,
  pieces: Object.values(ECLIPSE).flat(),
  draw(rig, pose) {
    const { time, phase, rage, windUp, gaze, unfold } = pose;
    const tint = tintOf(mix(ECLIPSE_LIGHT, FLARE, rage / 2));
    const size = (2.9 + rage * 0.3 + windUp * 0.4) * (0.4 + 0.6 * unfold);
    rig.aura(ECLIPSE.corona, 0, 0, { turn: time * 0.12, size, tint, opacity: 0.8 });
    rig.aura(ECLIPSE.corona, 0, 0, { turn: -time * 0.2, size: size * 0.55, tint: PALE_FIRE });
    for (const ring of RINGS) drawRing(rig, pose, ring);
    rig.core(inPhase(ECLIPSE.sun, phase));
    const [x, y] = [-12 * Math.cos(gaze), -16 * Math.sin(gaze)];
    rig.shine(ECLIPSE.iris, x, y, {
      size: 0.8 + rage * 0.12 + windUp * 0.3,
      tint,
      opacity: unfold,
    });
  },
};
