import { type Container, type IParticle, ParticleContainer, type Texture } from 'pixi.js';
import { type Context, createCanvas } from '../../art/index.ts';
import { UNTINTED } from './layer.ts';

/** A tint that changes with every frame must not fill the memory with copies. */
const MAX_TINTED_PIXELS = 500_000;

const tintedCopies = new WeakMap<Texture, Map<number, OffscreenCanvas>>();

function blit(context: Context, { source, frame }: Texture, left: number, top: number): void {
  const { x, y, width, height } = frame;
  const detail = source.resolution;
  context.drawImage(
    source.resource,
    x * detail,
    y * detail,
    width * detail,
    height * detail,
    left,
    top,
    width,
    height,
  );
}

function tinted(texture: Texture, tint: number): OffscreenCanvas {
  const copies = tintedCopies.get(texture) ?? new Map<number, OffscreenCanvas>();
  const known = copies.get(tint);
  if (known) return known;
  const context = createCanvas(texture.width, texture.height);
  blit(context, texture, 0, 0);
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = `rgb(${tint & 255} ${(tint >> 8) & 255} ${tint >> 16})`;
  context.fillRect(0, 0, texture.width, texture.height);
  context.globalCompositeOperation = 'destination-in';
  blit(context, texture, 0, 0);
  if (copies.size * texture.width * texture.height >= MAX_TINTED_PIXELS) copies.clear();
  tintedCopies.set(texture, copies.set(tint, context.canvas));
  return context.canvas;
}

function paintSprite(context: Context, sprite: IParticle): void {
  const { texture, color } = sprite;
  const tint = color & UNTINTED;
  const left = -texture.width * sprite.anchorX;
  const top = -texture.height * sprite.anchorY;
  context.save();
  context.globalAlpha = (color >>> 24) / 255;
  context.translate(sprite.x, sprite.y);
  context.rotate(sprite.rotation);
  context.scale(sprite.scaleX, sprite.scaleY);
  if (tint === UNTINTED) blit(context, texture, left, top);
  else context.drawImage(tinted(texture, tint), left, top);
  context.restore();
}

/**
 * Paints layers without WebGL. Pixi's own canvas renderer is no use here: it crops a tinted
 * particle from an atlas twice, which leaves nothing to see.
 */
export function paintLayers(context: Context, node: Container): void {
  context.save();
  context.translate(node.x, node.y);
  context.scale(node.scale.x, node.scale.y);
  if (node instanceof ParticleContainer) {
    context.globalCompositeOperation = node.blendMode === 'add' ? 'lighter' : 'source-over';
    for (const sprite of node.particleChildren) paintSprite(context, sprite);
  }
  if (node.sortableChildren) node.sortChildren();
  for (const child of node.children) paintLayers(context, child);
  context.restore();
}
