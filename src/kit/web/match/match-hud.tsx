import { useFigures } from '../game/feed.ts';
import { Lead } from '../ghost/lead.tsx';
import { BENCHED, benchedFor, hasFreeSeat, type MatchProps } from '../members/room-props.ts';
import { Hud, MenuButton } from '../stage/hud.tsx';
import { InviteButton } from './invite-button.tsx';

const SLOW_PING_MS = 200;

function Ping({ feed, client, onPing }: MatchProps & { onPing(): void }) {
  const ping = useFigures(feed, () => (client.ping === null ? null : Math.round(client.ping)));
  if (ping === null) return null;
  return (
    <p data-alarm={ping > SLOW_PING_MS}>
      <span class="caption">Ping</span>
      <small>{ping} ms</small>
      <button
        type="button"
        class="hud-ping"
        aria-label="Network figures"
        tabIndex={-1}
        onClick={onPing}
      />
    </p>
  );
}

interface MatchHudProps extends MatchProps {
  hasGhost: boolean;
  onMenu(): void;
  onPing(): void;
}

export function MatchHud({ hasGhost, onMenu, ...props }: MatchHudProps) {
  const { feed, view, room } = props;
  const pilots = room.seats.map((seat) => {
    const benched = benchedFor(view, seat.playerId);
    return { ...seat, absence: seat.away ? 'Away' : benched && BENCHED[benched] };
  });
  // Only a challenge's ranked match limits pauses, and whoever was invited to one could only watch.
  const invites =
    view.seat !== 0 && hasFreeSeat(props) && typeof view.challenge?.pausesLeft !== 'number';
  const menuButton = <MenuButton called={view.pause.votes > 0} onClick={onMenu} />;
  return (
    <Hud feed={feed} pilots={pilots} seat={view.seat} menuButton={menuButton}>
      {hasGhost && <Lead feed={feed} />}
      <Ping {...props} />
      {invites && <InviteButton code={props.code} onMenu={onMenu} />}
      {view.seat === 0 && <span class="tag">Watching</span>}
    </Hud>
  );
}
