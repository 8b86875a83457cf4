import { pilotIn, type RoomProps } from '../room/room-props.ts';
import { Lettering } from '../ui/lettering.tsx';
import { Ship } from '../ui/ship.tsx';
import type { Readout } from './readout.ts';

/** `passing` words fade by themselves, and `danger` ones are red. */
function Words({
  title,
  text,
  tone = '',
}: {
  title: string;
  text?: string;
  tone?: 'passing' | 'danger' | '';
}) {
  return (
    <div key={title} class={`banner ${tone}`}>
      <Lettering text={title} />
      {text && <p>{text}</p>}
    </div>
  );
}

function Countdown({ view, room }: RoomProps) {
  const you = pilotIn(room, view.seat);
  return (
    <div class="banner countdown">
      <Lettering key={view.countdown} text={view.countdown > 0 ? String(view.countdown) : 'Go'} />
      {you && (
        <p>
          <Ship skin={you.skin} seat={view.seat} />
          You are pilot {view.seat}. Arrows or WASD to fly, Space to fire.
        </p>
      )}
    </div>
  );
}

/** The one thing that a pilot most needs to be told just now. */
export function Banner({ readout, ...props }: RoomProps & { readout: Readout | null }) {
  const { view, room } = props;
  if (room.phase === 'countdown') return <Countdown {...props} />;
  if (room.phase === 'paused') {
    const why = view.pause.paused ? 'The pilots called a break.' : 'Waiting for a pilot to return.';
    return <Words title="Paused" text={why} />;
  }
  if (!readout) return <Words title="Joining" />;

  const { ships, lives, wave } = readout;
  if (readout.over) return <Words title="All ships down" tone="danger" />;
  const yours = ships.find(({ seat }) => seat === view.seat);
  const hint = readout.stalled
    ? 'Waiting for the network…'
    : yours?.health === 0 && lives === 0 && 'Your ship is down, and no spare lives are left.';
  return (
    <>
      {wave > 0 && <Words title={readout.resting ? 'Wave clear' : `Wave ${wave}`} tone="passing" />}
      {hint && <p class="hint">{hint}</p>}
    </>
  );
}
