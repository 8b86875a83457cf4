// Runs a game's view, or shows its world as data. Nothing that a view does can stop the match.
import './picture.css';
import { type GameDefinition, versionOf } from '../../../define/definition.ts';
import { MAX_EVENTS_PER_TICK } from '../../../define/limits.ts';
import type { Playfield, PlayfieldOptions } from '../../game/game-page.ts';
import { seatColour } from '../../ui/avatar.tsx';
import { formatFailure } from '../../ui/format.ts';
import type { View, ViewFrame } from '../view.ts';
import { showData } from './data-view.tsx';
import { openStage } from './stage.ts';
import { type DefinedFrame, viewFrames } from './view-frame.ts';

/** The player is kept out of the match while the view loads, but for no longer than this. */
const MAX_WAIT_MS = 10_000;

export interface Views {
  readonly definition: GameDefinition;
  loadView(id: string): Promise<View | undefined> | undefined;
  /** Whether a failure is shown with its cause, for the author. */
  readonly dev: boolean;
}

type Draw = (frame: ViewFrame) => void;

/** Shows a failure over the picture, and logs each different one once. */
function failureNote(host: HTMLElement, dev: boolean) {
  const note = document.createElement('p');
  note.className = 'view-failure';
  note.role = 'alert';
  let logged = '';
  return {
    show(text: string, error: unknown): void {
      const cause = formatFailure(error);
      if (cause !== logged) console.error(error);
      logged = cause;
      const whole = `${text} The match goes on.${dev ? ` ${cause}` : ''}`;
      if (note.textContent !== whole) note.textContent = whole;
      if (!note.isConnected) host.append(note);
    },
    hide: () => note.remove(),
  };
}

/** One `create` of one version's view. */
function openPicture(host: HTMLElement, views: Views, options: PlayfieldOptions, ruleset: string) {
  const { definition, dev } = views;
  const version = versionOf(definition, ruleset);
  const toViewFrame = viewFrames(version, { nameOfRun: options.nameOfRun, colourOf: seatColour });
  const life = new AbortController();
  const note = failureNote(host, dev);
  let draw: Draw | undefined;
  /** Events wait here while the view loads. */
  let events: unknown[] = [];
  life.signal.addEventListener('abort', note.hide);

  async function start(view: View): Promise<Draw> {
    const { stage, prepare, close } = openStage(host, view, options.reducedMotion);
    life.signal.addEventListener('abort', close);
    let failed = false;
    try {
      const paint = await view.create(stage);
      if (typeof paint !== 'function') {
        throw new Error("A view's create must return the function that draws.");
      }
      // Each frame is tried, since many a fault shows only in some states of the world.
      return (frame) => {
        try {
          prepare(failed);
          paint(frame);
          if (failed) note.hide();
          failed = false;
        } catch (error) {
          failed = true;
          note.show('The picture could not be drawn.', error);
        }
      };
    } catch (error) {
      close();
      throw error;
    }
  }

  async function open(): Promise<void> {
    try {
      const view = await views.loadView(version.id);
      if (view && !life.signal.aborted) draw = await start(view);
    } catch (error) {
      if (!life.signal.aborted) note.show('The picture could not be loaded.', error);
    }
    if (!life.signal.aborted) draw ??= showData(host, life.signal);
  }

  return {
    ruleset,
    opened: open(),
    close: () => life.abort(),
    draw(frame: DefinedFrame, now: number): void {
      events = events.concat(frame.events.map(({ data }) => data));
      if (draw) draw(toViewFrame(frame, events, now));
      events = draw ? [] : events.slice(-MAX_EVENTS_PER_TICK);
    },
  };
}

export async function createPlayfield(
  host: HTMLElement,
  options: PlayfieldOptions,
  views: Views,
): Promise<Playfield<DefinedFrame>> {
  let picture = openPicture(host, views, options, views.definition.id);
  /** Tells one match from the next, and the parts of a replay between its seeks. */
  let showing: string | undefined;
  await Promise.race([picture.opened, new Promise((done) => setTimeout(done, MAX_WAIT_MS))]);
  return {
    draw(frame, now) {
      const { ruleset, seed } = frame.next.setup;
      const latest = `${seed} ${frame.film?.take}`;
      if (ruleset !== picture.ruleset || latest !== (showing ?? latest)) {
        picture.close();
        picture = openPicture(host, views, options, ruleset);
      }
      showing = latest;
      picture.draw(frame, now);
    },
    destroy: () => picture.close(),
  };
}
