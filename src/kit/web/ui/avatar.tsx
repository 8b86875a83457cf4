import { skinCount } from '../../game/game.ts';
import { page } from '../game/page.ts';
import { settings } from '../state/settings.ts';

export const seatColour = (seat: number) =>
  page.seatColour?.(seat, settings().colourBlind) ?? `hsl(${50 + seat * 137} 100% 70%)`;

/** Gives an element and all within it a seat's colour as their accent. */
export const seatAccent = (seat: number) => ({ '--accent': seatColour(seat) });

/** `skin` counts from 1, as on the wire. */
export function Avatar({ skin, seat }: { skin: number; seat: number }) {
  return (
    <span class="avatar" style={seatAccent(seat)} aria-hidden="true">
      {page.Avatar && (
        <page.Avatar skin={1 + ((skin - 1) % skinCount(page.game))} colour={seatColour(seat)} />
      )}
    </span>
  );
}
