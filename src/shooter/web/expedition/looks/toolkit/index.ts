// All that a look paints with.
export * from '../../../art/brush.ts';
export * from '../../../art/materials.ts';
export * from '../../../art/noise.ts';
export * from '../../../art/palette.ts';
export * from '../../../art/pixels.ts';
export * from '../../../art/scenery/sky.ts';
export * from '../../../art/scenery/structures.ts';
export type * from '../look.ts';
export * from './bodies.ts';
export * from './props.ts';
export * from './surfaces.ts';
