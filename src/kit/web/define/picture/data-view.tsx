// The picture of a game that has no view: its world, its players' inputs and its events, as text.
import './data-view.css';
import { render } from 'preact';
import { seatAccent } from '../../ui/avatar.tsx';
import type { ViewFrame } from '../view.ts';

/** Figures that change faster than this cannot be read. */
const REDRAW_MS = 100;
/** A branch shows this many entries at first, and as many more at each press. */
const PAGE = 25;
const MAX_EVENTS = 8;
const MAX_LINE = 120;

const isBranch = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** One line, whose cost does not grow with the value's depth. */
function summary(value: unknown, room = MAX_LINE): string {
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (typeof value === 'string') {
    return JSON.stringify(value.length > room ? `${value.slice(0, room)}…` : value);
  }
  if (!isBranch(value)) return String(value);
  const list = Array.isArray(value);
  let text = '';
  for (const [key, item] of list ? value.entries() : Object.entries(value)) {
    if (text) text += ', ';
    if (text.length >= room) {
      text += '…';
      break;
    }
    text += list ? '' : `${key}: `;
    text += summary(item, Math.max(0, room - text.length));
  }
  return list ? `[${text}]` : `{${text}}`;
}

/** Only what is not at rest, so that a press stands out. */
function describeInput(input: ViewFrame['players'][number]['input']): string {
  const active = Object.entries(input).filter(([, value]) => value);
  const named = active.map(([name, value]) =>
    value === true ? name : `${name} ${summary(value)}`,
  );
  return named.join(', ') || 'at rest';
}

/** How many entries each branch shows, by its path, where the reader has chosen. 0 is shut. */
type Choices = Map<string, number>;

interface BranchProps {
  value: object;
  path: string;
  depth: number;
  choices: Choices;
}

function Entries({ value, path, depth, choices }: BranchProps) {
  const limit = choices.get(path) || PAGE;
  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  const total = Array.isArray(value) ? value.length : (keys?.length ?? 0);
  const shown = keys?.slice(0, limit) ?? [...Array(Math.min(total, limit)).keys()].map(String);
  return (
    <ul>
      {shown.map((name) => (
        <Entry
          key={name}
          name={name}
          value={Reflect.get(value, name)}
          path={`${path}/${JSON.stringify(name)}`}
          depth={depth + 1}
          choices={choices}
        />
      ))}
      {total > limit && (
        <li>
          <button type="button" onClick={() => choices.set(path, limit + PAGE)}>
            … {total - limit} more
          </button>
        </li>
      )}
    </ul>
  );
}

function Entry({
  name,
  value,
  ...at
}: Omit<BranchProps, 'value'> & { name: string; value: unknown }) {
  if (!isBranch(value)) {
    return (
      <li>
        <p>
          <b>{name}</b> {summary(value)}
        </p>
      </li>
    );
  }
  const chosen = at.choices.get(at.path);
  const open = chosen === undefined ? at.depth === 1 : chosen > 0;
  const size = Array.isArray(value) ? `[${value.length}]` : '';
  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => at.choices.set(at.path, open ? 0 : PAGE)}
      >
        <b>{name}</b> {open ? size : summary(value)}
      </button>
      {open && <Entries value={value} {...at} />}
    </li>
  );
}

interface Logged {
  key: number;
  tick: number;
  text: string;
}

function Data({ frame, log, choices }: { frame: ViewFrame; log: Logged[]; choices: Choices }) {
  return (
    // In a replay, a press on the picture would pause it.
    <div class="data-view" onPointerUp={(event) => event.stopPropagation()}>
      <section aria-label="World">
        <h2 class="caption">World at tick {frame.tick}</h2>
        <Entries value={frame.world} path="" depth={0} choices={choices} />
      </section>
      <div>
        <section aria-label="Inputs">
          <h2 class="caption">Inputs</h2>
          {frame.players.map(({ id, seat, name, input }) => (
            <p key={id}>
              <b class="data-player" style={seatAccent(seat)}>
                {id} <bdi>{name}</bdi>
                {id === frame.me && ' (you)'}
              </b>{' '}
              {describeInput(input)}
            </p>
          ))}
        </section>
        <section aria-label="Events">
          <h2 class="caption">Events</h2>
          {log.length === 0 && <p>None yet</p>}
          {log.map(({ key, tick, text }) => (
            <p key={key}>
              <b>{tick}</b> {text}
            </p>
          ))}
        </section>
      </div>
    </div>
  );
}

export function showData(host: HTMLElement, signal: AbortSignal): (frame: ViewFrame) => void {
  const element = host.appendChild(document.createElement('div'));
  const choices: Choices = new Map();
  let log: Logged[] = [];
  let logged = 0;
  let drawnAt = -Infinity;
  // A screen reader skips what is inside an image.
  host.role = 'group';
  signal.addEventListener('abort', () => {
    render(null, element);
    element.remove();
    host.role = 'img';
  });
  return (frame) => {
    for (const event of frame.events.slice(-MAX_EVENTS)) {
      log = [{ key: logged++, tick: frame.tick, text: summary(event) }, ...log].slice(
        0,
        MAX_EVENTS,
      );
    }
    if (performance.now() - drawnAt < REDRAW_MS) return;
    drawnAt = performance.now();
    // The world is on loan, so it is rendered at once, and no component has state of its own.
    render(<Data frame={frame} log={log} choices={choices} />, element);
  };
}
