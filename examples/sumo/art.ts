// The shapes. Each is drawn with the context that it is given.
import { BODY, COOLDOWN, CUSHION, RING, type Wrestler } from './game.ts';

export const [INK, PAPER, GOLD] = ['#17121f', '#fff8ea', '#ffb547'];
export const TURN = 2 * Math.PI;

/** Those in the crowd are drawn smaller. */
export const sizeOf = ({ out }: Wrestler) => (out ? 0.6 : 1) * BODY;

export function createArt(pen: CanvasRenderingContext2D) {
  function disc(x: number, y: number, radius: number, colour: string | CanvasGradient) {
    pen.beginPath();
    pen.arc(x, y, Math.max(0, radius), 0, TURN);
    pen.fillStyle = colour;
    pen.fill();
  }

  function arc(x: number, y: number, radius: number, width: number, colour: string, part = 1) {
    pen.beginPath();
    pen.arc(x, y, Math.max(0, radius), -TURN / 4, (part - 0.25) * TURN);
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    pen.stroke();
  }

  function glow(radius: number, inner: string, outer: string) {
    const light = pen.createRadialGradient(0, 0, 0, 0, 0, Math.max(1, radius));
    light.addColorStop(0, inner);
    light.addColorStop(1, outer);
    disc(0, 0, radius, light);
  }

  function text(words: string, x: number, y: number, size: number, colour = PAPER) {
    pen.font = `800 ${size}px system-ui, sans-serif`;
    Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    Object.assign(pen, { strokeStyle: INK, lineWidth: size / 4, fillStyle: colour });
    pen.strokeText(words, x, y, 2.5 * RING);
    pen.fillText(words, x, y, 2.5 * RING);
  }

  function ring(radius: number) {
    glow(radius + 100, '#c8688a', '#6b426000');
    disc(0, 12, radius + 6, '#5b3a24');
    glow(radius, '#e6c594', '#c49a63');
    for (const part of [1 / 3, 2 / 3]) arc(0, 0, Math.min(radius, part * RING), 2, '#0000000f');
    arc(0, 0, radius, 12, '#8a6534');
    // Bales of straw, as many at every size.
    pen.setLineDash([0.86, 0.14].map((part) => (part * TURN * Math.max(1, radius)) / 28));
    arc(0, 0, radius, 9, '#f6e7b4');
    pen.setLineDash([]);
  }

  function wrestler(me: Wrestler, colour: string) {
    const { x, y, facing, out } = me;
    disc(x, y + 5, sizeOf(me) + 1, '#0004');
    pen.save();
    pen.translate(x, y);
    pen.rotate(out ? Math.atan2(-y, -x) : Math.atan2(facing.y, facing.x));
    pen.scale(sizeOf(me), sizeOf(me));
    const limb = (dx: number, dy: number, radius: number) => {
      disc(dx, dy, radius, colour);
      arc(dx, dy, radius, 0.09, INK);
    };
    const reach = !out && me.cooldown > COOLDOWN.dash - 10 ? 1 : 0.68;
    for (const side of [-0.66, 0.66]) limb(reach, side, 0.28);
    limb(0, 0, 1);
    // The face, the hair, the topknot and the eyes.
    disc(0.16, 0, 0.56, '#ffe0bd');
    disc(-0.14, 0, 0.46, INK);
    disc(-0.22, 0, 0.17, '#5a5068');
    for (const side of [-0.21, 0.21]) disc(0.48, side, 0.075, INK);
    pen.restore();
  }

  /** Marks the player's own wrestler. It fills up as the next dash or throw gets ready. */
  function halo(me: Wrestler) {
    const charge = 1 - me.cooldown / (me.out ? COOLDOWN.throw : COOLDOWN.dash);
    arc(me.x, me.y, sizeOf(me) + 12, 8, '#17121f88');
    arc(me.x, me.y, sizeOf(me) + 12, 5, charge === 1 ? '#fff' : '#fff8', charge);
  }

  function cushion(x: number, y: number, angle: number, colour: string) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.beginPath();
    pen.roundRect(-CUSHION, -CUSHION, 2 * CUSHION, 2 * CUSHION, 5);
    Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: 2.5 });
    pen.fill();
    pen.stroke();
    disc(0, 0, 3, INK);
    pen.restore();
  }

  return { disc, text, ring, wrestler, halo, cushion };
}
