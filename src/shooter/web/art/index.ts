// What the playfield draws with. The lobby imports single files, to keep its download small.
export * from './brush.ts';
export * from './effects.ts';
export * from './enemies.ts';
export * from './gear.ts';
export * from './lettering.ts';
export * from './markings.ts';
export * from './noise.ts';
export * from './palette.ts';
export * from './ships.ts';
export * from './shots.ts';
