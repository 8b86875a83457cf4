import './hud.css';
import { rulesetOf } from '../../../shooter/sim/index.ts';
import { Arsenal } from '../../../shooter/web/hud/arsenal.tsx';
import { bossName } from '../../../shooter/web/hud/bulletins.ts';
import { Crew } from '../../../shooter/web/hud/crew.tsx';
import { Meter } from '../../../shooter/web/hud/meter.tsx';
import { type Feed, type MatchProps, useFigures } from '../game/feed.ts';
import { benchedFor } from '../members/room-props.ts';
import { seatAccent } from '../ui/avatar.tsx';
import { Lettering } from '../ui/lettering.tsx';

const SLOW_PING_MS = 200;

export function WaveAndLives({ feed }: { feed: Feed }) {
  const gauges = useFigures(feed, ({ confirmed }) => ({
    wave: Math.max(confirmed.wave.number, 1),
    lives: confirmed.lives,
  }));
  if (!gauges) return null;
  const { wave, lives } = gauges;
  return (
    <>
      <p>
        <span class="caption">Wave</span> <Lettering text={String(wave)} />
      </p>
      <p data-alarm={lives === 0}>
        <span class="caption">Lives</span> <Lettering text={String(lives)} />
      </p>
    </>
  );
}

function Gauges({ feed, client, view, onPing }: MatchProps & { onPing(): void }) {
  const ping = useFigures(feed, () => (client.ping === null ? null : Math.round(client.ping)));
  return (
    <div class="hud-gauges">
      <WaveAndLives feed={feed} />
      {ping !== null && (
        <p data-alarm={ping > SLOW_PING_MS}>
          <span class="caption">Ping</span> <small>{ping} ms</small>
          <button
            type="button"
            class="hud-ping"
            aria-label="Network figures"
            tabIndex={-1}
            onClick={onPing}
          />
        </p>
      )}
      {view.seat === 0 && <span class="tag">Watching</span>}
    </div>
  );
}

export function BossBar({ feed }: { feed: Feed }) {
  const boss = useFigures(feed, ({ next }) => {
    if (!next.boss) return null;
    const { kind, health, maxHealth, phase } = next.boss;
    const marks = rulesetOf(next.setup.ruleset).bossFight.phasesFrom.map(
      (percent) => percent / 100,
    );
    return { name: bossName(next, kind), health, maxHealth, phase, marks };
  });
  if (!boss) return null;
  const { name, health, maxHealth, phase, marks } = boss;
  return (
    <div class="hud-boss">
      <Lettering text={name} />
      <Meter label={`${name}'s health`} value={health} max={maxHealth} marks={marks} />
      <span class="caption">{phase === 3 ? 'Enraged' : `Phase ${phase}`}</span>
    </div>
  );
}

export function Hud({ onMenu, onPing, ...props }: MatchProps & { onMenu(): void; onPing(): void }) {
  const { feed, view } = props;
  const pilots = props.room.seats.map((seat) => ({
    ...seat,
    benched: benchedFor(view, seat.playerId),
  }));
  return (
    <div class="hud" style={seatAccent(view.seat)}>
      <div class="hud-top">
        <Crew feed={feed} pilots={pilots} seat={view.seat} />
        <Gauges {...props} onPing={onPing} />
        <button
          type="button"
          class="button hud-menu"
          aria-label="Menu"
          aria-haspopup="dialog"
          data-called={view.pause.votes > 0}
          onClick={onMenu}
        >
          <svg viewBox="0 0 10 10" aria-hidden="true">
            <path d="M1 0H4V10H1ZM6 0H9V10H6Z" />
          </svg>
        </button>
      </div>
      <BossBar feed={feed} />
      <Arsenal feed={feed} />
    </div>
  );
}
