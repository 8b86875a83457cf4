// What an author writes to draw a game. docs/authors/reference.md describes it.
import type { GameDefinition, Player } from '../../define/definition.ts';
import type { InputFields } from '../../define/input.ts';
import type { OptionFields, OptionsOf } from '../../define/options.ts';

/** Where a view draws. It keeps the view's proportions, as large as the screen allows. */
export interface Stage {
  /** An empty element, for a view made of DOM, SVG or a renderer's own canvas. */
  readonly element: HTMLElement;
  /** A canvas that fills the element, with the screen's own pixels. It is made when first read. */
  readonly canvas: HTMLCanvasElement;
  /** The canvas's 2D context. Before each frame it is cleared, and scaled to `width` by `height`. */
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  readonly reducedMotion: boolean;
  /** How loud the player wants sound effects at this moment, from 0 (muted) to 1. */
  readonly volume: number;
  /** Aborted when the view is taken away. */
  readonly signal: AbortSignal;
}

export interface ViewPlayer<I extends InputFields = InputFields> extends Player<I> {
  readonly name: string;
  /** The seat's colour, as the lobby and the results show it. */
  readonly colour: string;
}

/** The recorded run that the player is up against: the same seed, at the same tick. */
export interface ViewGhost<W extends object = object> {
  /** The recorded match's own world, on loan like the others. */
  readonly world: W;
  readonly previous: W;
  readonly between: (read: (world: W) => number | undefined) => number;
  /** Its player's id in that world. */
  readonly id: number;
  readonly name: string;
  readonly score: number;
}

/** One picture. The worlds are on loan: read them now, and neither change nor keep them. */
export interface ViewFrame<
  W extends object = object,
  I extends InputFields = InputFields,
  O extends OptionFields = OptionFields,
  E = unknown,
> {
  /** The predicted world. The picture lies `alpha` (0 to 1) of the way from `previous` to it. */
  readonly world: W;
  readonly previous: W;
  readonly alpha: number;
  /** A number of the world, between ticks: `between((world) => world.ball.x)`. */
  readonly between: (read: (world: W) => number | undefined) => number;
  /** The world as the room has it, which is never taken back. */
  readonly confirmed: W;
  /** The tick that made `world`. */
  readonly tick: number;
  /** What was emitted since the last frame, each event once. */
  readonly events: readonly E[];
  /** The id of the player at this screen, or 0 for a spectator and in a replay that is only watched. */
  readonly me: number;
  readonly players: readonly ViewPlayer<I>[];
  /** These two also know the players who have left. */
  readonly nameOf: (id: number) => string;
  readonly colourOf: (id: number) => string;
  /** Only while there is a ghost and its player is in its world. A view need not draw it. */
  readonly ghost?: ViewGhost<W>;
  readonly options: OptionsOf<O>;
  /** Milliseconds, for animation. In a replay it follows the replay's speed. */
  readonly now: number;
}

export interface View<Frame = ViewFrame> {
  /** The size that the view draws in. By default 960 by 540. */
  readonly width?: number;
  readonly height?: number;
  /** Called for each match, and after a seek in a replay. It gives the function that draws. */
  create(stage: Stage): ((frame: Frame) => void) | Promise<(frame: Frame) => void>;
}

/** `game` is there to give the view its types. */
export const defineView = <W extends object, I extends InputFields, O extends OptionFields, E>(
  _game: GameDefinition<W, I, O, E>,
  view: View<ViewFrame<W, I, O, E>>,
): View<ViewFrame<W, I, O, E>> => view;
