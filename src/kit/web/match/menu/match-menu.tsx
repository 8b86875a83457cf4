import './match-menu.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RoomView } from '../../../client/index.ts';
import { seatNumbers } from '../../../game/game.ts';
import { useFigures } from '../../game/feed.ts';
import { page, parts } from '../../game/page.ts';
import { t } from '../../game/wording.ts';
import { Invite } from '../../lobby/invite.tsx';
import { LeaveLink } from '../../lobby/room-menu.tsx';
import {
  BENCHED,
  benchedFor,
  isHost,
  type MatchProps,
  othersIn,
  type Seat,
} from '../../members/room-props.ts';
import { Crew, Departed, Gallery } from '../../members/roster.tsx';
import { SettingsButton } from '../../settings/settings-button.tsx';
import { FriendsButton } from '../../social/buttons/friends-button.tsx';
import { seatAccent } from '../../ui/avatar.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { FullscreenButton } from '../../ui/fullscreen.tsx';
import { Lettering } from '../../ui/lettering.tsx';
import { OperatorSays } from '../../ui/operator-says.tsx';
import { GiveUp } from '../give-up.tsx';
import { awaitedPilots, pauseReason } from '../pause.ts';
import { PausesLeft } from '../pauses-left.tsx';
import { ignoreHeldFire } from './held-fire.ts';
import type { Menu } from './use-menu.ts';

function ballot(view: RoomView, seat: Seat, downSeats: number[]): string {
  const { playerId, away, bot, wingman, pauseVote } = seat;
  const benched = benchedFor(view, playerId);
  if (away) return 'Away';
  if (wingman) return 'Bot';
  if (benched) return BENCHED[benched];
  if (bot || downSeats.includes(playerId)) return 'No vote';
  return pauseVote ? 'Pause' : t('Playing');
}

function explanation(props: MatchProps, down: boolean): string {
  const { view, room } = props;
  const { votes, voters } = view.pause;
  if (view.seat === 0) return 'You are watching.';
  if (view.status.state !== 'joined')
    return 'You are offline. Your pause counts once you are back.';
  if (awaitedPilots(props).length > 0) return `${pauseReason(props)}.`;
  if (down) return t('A downed player has no vote. The players in play decide.');
  if (room.phase !== 'paused') {
    const tally = voters > 1 ? `${votes} of ${voters} votes to pause. ` : '';
    return `${tally}The match is still running.`;
  }
  if (voters > 1) return t('Any player can resume for everyone.');
  return view.challenge?.pauseEndsAt ? 'The match resumes when the time is up.' : 'Take your time.';
}

export function MatchMenu({ menu, ...props }: MatchProps & { menu: Menu }) {
  const { view, room, feed } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const downSeats =
    useFigures(feed, ({ confirmed }) =>
      seatNumbers(page.game).filter((seat) => parts.isDown?.(confirmed, seat)),
    ) ?? [];
  const paused = room.phase === 'paused';
  const down = downSeats.includes(view.seat);
  const departed = isHost(props) ? (view.details?.departed.length ?? 0) : 0;
  const waiting = awaitedPilots(props).length > 0;
  const outvoted = !paused && view.seat !== 0 && !down && view.pause.voters > 1;

  return (
    <dialog
      ref={dialog}
      class="match-menu"
      aria-label="Match menu"
      data-paused={paused}
      onClose={menu.resume}
      onKeyDown={ignoreHeldFire}
    >
      <div class="panel">
        <div role="status">
          <h2>
            <Lettering text={paused ? 'Paused' : 'Menu'} />
          </h2>
          <p>{explanation(props, down)}</p>
          <PausesLeft {...props} />
        </div>
        {view.announcement && <OperatorSays text={view.announcement.text} />}
        {room.seats.length > 1 && (
          <ul class="ballots" aria-label="Votes">
            {room.seats.map((pilot) => (
              <li
                key={pilot.playerId}
                style={seatAccent(pilot.playerId)}
                data-ballot={ballot(view, pilot, downSeats)}
              >
                <b>{pilot.playerId}</b> <bdi>{pilot.name}</bdi>{' '}
                <span class="caption">{ballot(view, pilot, downSeats)}</span>
              </li>
            ))}
          </ul>
        )}
        <button type="button" class="button primary" onClick={menu.resume}>
          {waiting ? 'Keep waiting' : 'Resume'}
        </button>
        <GiveUp {...props} />
        {outvoted && (
          <button type="button" class="button small" onClick={menu.flyOn}>
            {t('Keep my vote and play on')}
          </button>
        )}
        <div class="actions">
          <SettingsButton />
          <DialogButton label="Invite friends" size="narrow">
            <Invite code={props.code} />
          </DialogButton>
          <FriendsButton />
          {othersIn(props).length + room.spectators + departed > 0 && (
            <DialogButton label={t('Players')} size="narrow">
              <Crew {...props} />
              {room.spectators > 0 && (
                <>
                  <h3 class="caption">Watching</h3>
                  <Gallery {...props} />
                </>
              )}
              {departed > 0 && (
                <>
                  <h3 class="caption">Just left</h3>
                  <Departed {...props} />
                </>
              )}
            </DialogButton>
          )}
          <FullscreenButton />
          <LeaveLink />
        </div>
      </div>
    </dialog>
  );
}
