export { LoadFailure } from './bundle.ts';
export { bundleOptions } from './bundle-options.ts';
export { gamePath } from './game-path.ts';
export { loadGame } from './load.ts';
export { gameOption } from './option.ts';
