import '../stage/banner.css';
import { useRef, useState } from 'preact/hooks';
import type { Frame } from '../../../shooter/client/frame.ts';
import { MAX_MATCH_TICKS, shipAt } from '../../../shooter/sim/index.ts';
import { eventNews, type News, waveNews } from '../../../shooter/web/hud/bulletins.ts';
import { useTricks } from '../../../shooter/web/hud/hints.ts';
import { beingRevived } from '../../../shooter/web/hud/revival.ts';
import { type Feed, type MatchProps, useFigures, useFrames } from '../game/feed.ts';
import {
  benchedFor,
  listNames,
  nameInSentence,
  pilotIn,
  type RoomProps,
  type RoomState,
} from '../members/room-props.ts';
import { Ship, seatAccent } from '../ui/avatar.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { GiveUp } from './give-up.tsx';
import { awaitedPilots, pausedBy, pauseReason } from './pause.ts';

const MAX_NOTES = 3;

function nameAt(room: RoomState, seat: number): string {
  const pilot = pilotIn(room, seat);
  return pilot ? nameInSentence(pilot) : `Pilot ${seat}`;
}

/** A `passing` headline fades by itself. */
function Headline({ title = '', text, tone, passing }: News & { passing?: boolean }) {
  return (
    <div class="banner" data-tone={tone} data-passing={passing}>
      <Lettering text={title} />
      {text && <p>{text}</p>}
    </div>
  );
}

function Countdown({ view, room }: RoomProps) {
  const you = pilotIn(room, view.seat);
  return (
    <div class="banner countdown" style={seatAccent(view.seat)}>
      <Lettering key={view.countdown} text={view.countdown > 0 ? String(view.countdown) : 'Go'} />
      {you && (
        <p>
          <Ship skin={you.skin} seat={view.seat} />
          You are pilot {view.seat}
        </p>
      )}
    </div>
  );
}

export function Bulletins({ feed, nameOf }: { feed: Feed; nameOf(seat: number): string }) {
  const [headline, setHeadline] = useState<[number, News] | null>(null);
  const [notes, setNotes] = useState<[number, News][]>([]);
  const told = useRef({ count: 0, progress: 0 }).current;

  function tell(news: News | null) {
    if (!news) return;
    const item: [number, News] = [told.count++, news];
    if (news.title) setHeadline(item);
    else setNotes((earlier) => [...earlier, item].slice(-MAX_NOTES));
  }

  useFrames(feed, (frame) => {
    // Read from the world, so that a pilot who drops in hears the wave too. A rollback repeats nothing.
    const { wave } = frame.next;
    const progress = wave.number * 2 + Number(wave.resting);
    if (progress > told.progress) tell(waveNews(frame.next));
    told.progress = Math.max(told.progress, progress);
    for (const event of frame.events) tell(eventNews(event, frame, nameOf));
  });

  return (
    <>
      {headline && <Headline key={headline[0]} {...headline[1]} passing />}
      <div class="notes">
        {notes.map(([key, { text, tone }]) => (
          <p key={key} data-tone={tone}>
            {text}
          </p>
        ))}
      </div>
    </>
  );
}

/** What to do about a wreck, or why the picture is held. */
function advice({ confirmed, seat, stalled, overloaded }: Frame, room: RoomState): string {
  const { ships, lives } = confirmed;
  const yours = shipAt(confirmed, seat);
  const wreck = ships.find(({ health }) => health === 0);
  if (stalled) return overloaded ? 'This device is falling behind…' : 'Waiting for the network…';
  if (!yours || !wreck) return '';
  if (yours.health === 0) {
    if (lives > 0) return 'Ship lost. A spare is on its way.';
    if (beingRevived(confirmed, yours)) return 'Hold on. You are being revived.';
    const rescuers = ships.some(({ health }) => health > 0);
    return rescuers ? 'No spare lives. A teammate can revive you by hovering near.' : 'Ship lost.';
  }
  if (lives > 0) return '';
  const name = nameAt(room, wreck.seat);
  return beingRevived(confirmed, wreck)
    ? `Reviving ${name}…`
    : `Hover by the wreck to revive ${name}.`;
}

function pauseCall({ view, room }: RoomProps): string {
  const keen = room.seats.filter(({ pauseVote, away }) => pauseVote && !away);
  const { votes, voters } = view.pause;
  if (votes === 0 || keen.length === 0 || view.seat === 0) return '';
  const tally = `${votes} of ${voters}`;
  if (pilotIn(room, view.seat)?.pauseVote) return `You voted to pause (${tally}).`;
  const want = keen.length === 1 ? 'wants' : 'want';
  return `${listNames(keen)} ${want} a pause (${tally}). Open the menu to agree.`;
}

function InFlight(props: MatchProps) {
  const state = useFigures(props.feed, (frame) => ({
    over: frame.confirmed.over,
    survived: frame.confirmed.tick >= MAX_MATCH_TICKS,
    advice: advice(frame, props.room),
  }));
  const tricks = useTricks(props.feed);
  if (state?.over) {
    return state.survived ? (
      <Headline title="You survived" tone="reward" />
    ) : (
      <Headline title="All ships down" />
    );
  }
  const benched = benchedFor(props.view, props.view.seat);
  if (benched === 'bot') return <Headline title="Watching" text="Bots join at the next match" />;
  const hints = [state ? state.advice : 'Joining…', pauseCall(props), ...tricks].filter(Boolean);
  return (
    <>
      <Bulletins feed={props.feed} nameOf={(seat) => nameAt(props.room, seat)} />
      <div class="hints">
        {hints.map((hint) => (
          <p key={hint}>{hint}</p>
        ))}
      </div>
    </>
  );
}

function Paused(props: RoomProps) {
  const { client, view } = props;
  const mayResume = view.seat !== 0 && pausedBy(props).length > 0 && !awaitedPilots(props).length;
  const resume = () => client.send({ type: 'PauseRequest', payload: { pause: false } });
  return (
    <div class="banner">
      <Lettering text="Paused" />
      <p>{pauseReason(props)}</p>
      {mayResume && (
        <button type="button" class="button small" onClick={resume}>
          Resume
        </button>
      )}
      <GiveUp {...props} />
    </div>
  );
}

/** For a pilot who was not ready when the timer started the match. */
function JoinIn({ client }: RoomProps) {
  const join = () => client.send({ type: 'SetReady', payload: { ready: true } });
  return (
    <div class="banner">
      <p>The match started without you</p>
      <button type="button" class="button small" onClick={join}>
        Join in
      </button>
    </div>
  );
}

/** The words over the playfield. They are all inside the match's live region. */
export function Banner({ ready, ...props }: MatchProps & { ready: boolean }) {
  const { view, room } = props;
  if (!ready) {
    const text = view.seat === 0 ? 'One moment' : 'Your ship waits until you can see';
    return <Headline title="Loading" text={text} />;
  }
  if (benchedFor(view, view.seat) === 'idle') return <JoinIn {...props} />;
  if (room.phase === 'countdown') return <Countdown {...props} />;
  return room.phase === 'paused' ? <Paused {...props} /> : <InFlight {...props} />;
}
