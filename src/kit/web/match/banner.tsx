import type { Frame } from '../../client/index.ts';
import { maxTicks } from '../../game/game.ts';
import { useFigures } from '../game/feed.ts';
import type { NameOf } from '../game/game-page.ts';
import { page, parts } from '../game/page.ts';
import { t } from '../game/wording.ts';
import {
  benchedFor,
  listNames,
  type MatchProps,
  nameInSentence,
  pilotIn,
  type RoomProps,
  type RoomState,
} from '../members/room-props.ts';
import { Bulletins, Headline } from '../stage/bulletins.tsx';
import { Avatar, seatAccent } from '../ui/avatar.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { GiveUp } from './give-up.tsx';
import { awaitedPilots, pausedBy, pauseReason } from './pause.ts';
import { PausesLeft } from './pauses-left.tsx';

function nameAt(room: RoomState, seat: number): string {
  const pilot = pilotIn(room, seat);
  return pilot ? nameInSentence(pilot) : t(`Player ${seat}`);
}

function Countdown({ view, room }: RoomProps) {
  const you = pilotIn(room, view.seat);
  return (
    <div class="banner countdown" style={seatAccent(view.seat)}>
      <Lettering key={view.countdown} text={view.countdown > 0 ? String(view.countdown) : 'Go'} />
      {you && (
        <p>
          <Avatar skin={you.skin} seat={view.seat} />
          {t(`You are player ${view.seat}`)}
        </p>
      )}
    </div>
  );
}

function advice(frame: Frame, nameOf: NameOf): string {
  if (!frame.stalled) return parts.advice?.(frame, nameOf) ?? '';
  return frame.overloaded ? 'This device is falling behind…' : 'Waiting for the network…';
}

function pauseHint({ view, room }: RoomProps): string {
  const inFavour = room.seats.filter(({ pauseVote, away }) => pauseVote && !away);
  const { votes, voters } = view.pause;
  if (votes === 0 || inFavour.length === 0 || view.seat === 0) return '';
  const tally = `${votes} of ${voters}`;
  if (pilotIn(room, view.seat)?.pauseVote) return `You voted to pause (${tally}).`;
  const want = inFavour.length === 1 ? 'wants' : 'want';
  return `${listNames(inFavour)} ${want} a pause (${tally}). Open the menu to agree.`;
}

/** `note` is a hint of the page's own. */
type BannerProps = MatchProps & { note: string };

function InPlay(props: BannerProps) {
  const nameOf = (seat: number) => nameAt(props.room, seat);
  const state = useFigures(props.feed, (frame) => ({
    over: frame.confirmed.over,
    ending: frame.confirmed.over && parts.ending?.(frame.confirmed),
    timeUp: frame.confirmed.tick >= maxTicks(page.game),
    advice: advice(frame, nameOf),
    tips: parts.tips?.(frame) ?? [],
  }));

  if (state?.ending) return <Headline {...state.ending} />;
  if (state?.over) {
    return state.timeUp ? (
      <Headline title={t('Time is up')} tone="reward" />
    ) : (
      <Headline title={t('Match over')} />
    );
  }
  const benched = benchedFor(props.view, props.view.seat);
  if (benched === 'bot') return <Headline title="Watching" text="Bots join at the next match" />;
  const hints = [
    state ? state.advice : 'Joining…',
    pauseHint(props),
    props.note,
    ...(state?.tips ?? []),
  ].filter(Boolean);
  return (
    <>
      <Bulletins feed={props.feed} nameOf={nameOf} />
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
      <PausesLeft {...props} />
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
export function Banner({ ready, ...props }: BannerProps & { ready: boolean }) {
  const { view, room } = props;
  if (!ready) {
    const text = view.seat === 0 ? 'One moment' : t('Your avatar waits until you can see');
    return <Headline title="Loading" text={text} />;
  }
  if (benchedFor(view, view.seat) === 'idle') return <JoinIn {...props} />;
  if (room.phase === 'countdown') return <Countdown {...props} />;
  return room.phase === 'paused' ? <Paused {...props} /> : <InPlay {...props} />;
}
