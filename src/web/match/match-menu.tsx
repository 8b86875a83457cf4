import './match-menu.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FullscreenButton } from '../controls/fullscreen.tsx';
import { LeaveLink } from '../room/room-menu.tsx';
import { othersIn, type Seat } from '../room/room-props.ts';
import { Crew, Gallery } from '../room/roster.tsx';
import { SettingsButton } from '../settings/settings-button.tsx';
import { FriendsButton } from '../social/friends-button.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { seatAccent } from '../ui/ship.tsx';
import { type MatchProps, useFigures } from './feed.ts';
import type { Menu } from './use-menu.ts';

function ballot({ playerId, away, bot, wingman, pauseVote }: Seat, wrecks: number[]): string {
  if (away) return 'Away';
  if (wingman) return 'Bot';
  if (bot || wrecks.includes(playerId)) return 'No vote';
  return pauseVote ? 'Pause' : 'Flying';
}

function explanation({ view, room }: MatchProps, wrecked: boolean): string {
  const { votes, voters } = view.pause;
  if (view.seat === 0) return 'You are watching.';
  if (wrecked) return 'A wreck has no vote. The pilots in flight decide.';
  if (room.phase !== 'paused') {
    const tally = voters > 1 ? `${votes} of ${voters} votes to pause. ` : '';
    return `${tally}The match is still running.`;
  }
  return voters > 1 ? 'Any pilot can resume for the team.' : 'Take your time.';
}

/** The fire key may still be held when the menu opens, and must not press a button. */
function ignoreHeldFire(event: KeyboardEvent) {
  if (event.repeat && (event.key === ' ' || event.key === 'Enter')) event.preventDefault();
}

export function MatchMenu({ menu, ...props }: MatchProps & { menu: Menu }) {
  const { view, room, feed } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const wrecks =
    useFigures(feed, ({ confirmed }) =>
      confirmed.ships.filter(({ health }) => health === 0).map(({ seat }) => seat),
    ) ?? [];
  const paused = room.phase === 'paused';
  const wrecked = wrecks.includes(view.seat);
  const outvoted = !paused && view.seat !== 0 && !wrecked && view.pause.voters > 1;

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
          <p>{explanation(props, wrecked)}</p>
        </div>
        {room.seats.length > 1 && (
          <ul class="ballots" aria-label="Votes">
            {room.seats.map((pilot) => (
              <li
                key={pilot.playerId}
                style={seatAccent(pilot.playerId)}
                data-ballot={ballot(pilot, wrecks)}
              >
                <bdi>{pilot.name}</bdi> <span class="caption">{ballot(pilot, wrecks)}</span>
              </li>
            ))}
          </ul>
        )}
        <button type="button" class="button primary" onClick={menu.resume}>
          Resume
        </button>
        {outvoted && (
          <button type="button" class="button small" onClick={menu.flyOn}>
            Keep my vote and fly on
          </button>
        )}
        <div class="actions">
          <SettingsButton />
          <FriendsButton />
          {othersIn(props).length + room.spectators > 0 && (
            <DialogButton label="Pilots" size="narrow">
              <Crew {...props} />
              {room.spectators > 0 && (
                <>
                  <h3 class="caption">Watching</h3>
                  <Gallery {...props} />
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
