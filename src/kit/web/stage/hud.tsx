import './stage.css';
import './hud.css';
import type { ComponentChildren } from 'preact';
import type { Feed } from '../game/feed.ts';
import type { HudPilot } from '../game/game-page.ts';
import { parts } from '../game/page.ts';
import { seatAccent } from '../ui/avatar.tsx';

interface HudProps {
  feed: Feed;
  pilots: HudPilot[];
  seat: number;
  /** Shown after the game's own gauges. */
  children: ComponentChildren;
  menuButton?: ComponentChildren;
}

export function Hud({ feed, pilots, seat, children, menuButton }: HudProps) {
  return (
    <div class="hud" style={seatAccent(seat)}>
      <div class="hud-top">
        {parts.Crew && <parts.Crew feed={feed} pilots={pilots} seat={seat} />}
        <div class="hud-gauges">
          {parts.Gauges && <parts.Gauges feed={feed} />}
          {children}
        </div>
        {menuButton}
      </div>
      {parts.Panels && <parts.Panels feed={feed} />}
    </div>
  );
}

/** It is `called` while someone wants a pause. */
export function MenuButton({ called, onClick }: { called?: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class="button hud-menu"
      aria-label="Menu"
      aria-haspopup="dialog"
      data-called={called}
      onClick={onClick}
    >
      <svg viewBox="0 0 10 10" aria-hidden="true">
        <path d="M1 0H4V10H1ZM6 0H9V10H6Z" />
      </svg>
    </button>
  );
}
