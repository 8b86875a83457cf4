// `edgewing/kit`. Whatever is exported here stays for good.
export { defineGame } from '../kit/define/define-game.ts';
export {
  type CreateContext,
  eventsOf,
  type GameDefinition,
  type Player,
  type StepContext,
} from '../kit/define/definition.ts';
export { axis, button, type InputOf } from '../kit/define/input.ts';
export { math } from '../kit/define/math/index.ts';
export { choice, toggle } from '../kit/define/options.ts';
