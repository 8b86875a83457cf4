import { skinCount } from '../../game/game.ts';
import { page } from '../game/page.ts';
import { settings } from '../state/settings.ts';

/** The earlier ones differ most, since most matches have few players. */
// biome-ignore format: a row for each four seats
export const SEAT_COLOURS = [
  '#4da3ff', '#ff6257', '#ffd23f', '#3ed67f',
  '#b57bff', '#ff9a3c', '#35e0e0', '#ff8fd0',
  '#b8e62e', '#e6e9f2', '#c08552', '#e83fd0',
  '#1aa391', '#6c6cf5', '#f5cba0', '#8896ab',
];

/** Seats differ in shape too, for those who cannot tell their colours apart. */
const SHAPES = [
  'M32 5a16 16 0 1 0 .01 0Z',
  'M18 7H46V35H18Z',
  'M32 5L49 36H15Z',
  'M32 4L50 21L32 38L14 21Z',
  'M23 6H41L49 21L41 36H23L15 21Z',
];

export const seatColour = (seat: number): string =>
  page.seatColour?.(seat, settings().colourBlind) ??
  SEAT_COLOURS.at((seat - 1) % SEAT_COLOURS.length) ??
  'currentColor';

/** Gives an element and all within it a seat's colour as their accent. */
export function seatAccent(seat: number) {
  const colour = seatColour(seat);
  return { '--seat': colour, '--accent': page.legible?.(colour) ?? colour };
}

function Face({ seat }: { seat: number }) {
  return (
    <svg class="face" viewBox="0 0 64 42" aria-hidden="true">
      <path d={SHAPES.at((seat - 1) % SHAPES.length)} />
      <path d="M28 20v3M36 20v3M29 28.5q3 2.5 6 0" />
    </svg>
  );
}

/** `skin` counts from 1, as on the wire. */
export function Avatar({ skin, seat }: { skin: number; seat: number }) {
  return (
    <span class="avatar" style={seatAccent(seat)} aria-hidden="true">
      {page.Avatar ? (
        <page.Avatar skin={1 + ((skin - 1) % skinCount(page.game))} colour={seatColour(seat)} />
      ) : (
        <Face seat={seat} />
      )}
    </span>
  );
}
