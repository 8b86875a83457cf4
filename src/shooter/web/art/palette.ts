/** Seat 1's colour comes first. */
export const SEAT_COLOURS = ['#3ee6ff', '#ffc23e', '#6bff8f', '#b78cff'] as const;
/** These differ in lightness as well as hue, so that colour-blind pilots can tell them apart. */
const COLOUR_BLIND_SEATS = ['#3ee6ff', '#ffd92e', '#e4ffd0', '#7a70ff'] as const;

export const INK = '#070a18';
export const WHITE = '#ffffff';
/** Reserved for what can hurt a pilot. */
export const DANGER = '#ff3d71';
export const FLAME = '#ff8a3c';

/** The colour of a seat from 1 to 4. Anyone else, such as a spectator, is white. */
export function seatColour(seat: number, colourBlind = false): string {
  return (colourBlind ? COLOUR_BLIND_SEATS : SEAT_COLOURS)[seat - 1] ?? WHITE;
}

/** The colour of enemy fire. */
export function dangerColour(colourBlind: boolean): string {
  return colourBlind ? '#ff5533' : DANGER;
}

/** The tones of a surface, from the edge that catches the light to the side in shadow. */
export interface Material {
  readonly rim: string;
  readonly light: string;
  readonly mid: string;
  readonly dark: string;
}

export const STEEL: Material = { rim: WHITE, light: '#f2f7ff', mid: '#a9b9d8', dark: '#566490' };
export const GUNMETAL: Material = {
  rim: '#b4c4ea',
  light: '#6a79a6',
  mid: '#3b466e',
  dark: '#1d2444',
};

/** A `#rrggbb` colour as the number `0xrrggbb`. */
export function rgb(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

/** The colour `share` (0 to 1) of the way from one `#rrggbb` colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channels = [16, 8, 0].map((shift) => {
    const start = (rgb(from) >> shift) & 255;
    const end = (rgb(to) >> shift) & 255;
    return hexByte(start + (end - start) * share);
  });
  return `#${channels.join('')}`;
}

/** A `#rrggbb` colour at an opacity from 0 to 1. */
export function fade(colour: string, opacity: number): string {
  return colour + hexByte(opacity * 255);
}

/** The stops of a gradient in one colour. */
export function fades(colour: string, opacities: readonly number[]): string[] {
  return opacities.map((opacity) => fade(colour, opacity));
}

/** Glossy paint in one colour. */
export function enamel(colour: string): Material {
  return {
    rim: mix(colour, WHITE, 0.8),
    light: mix(colour, WHITE, 0.15),
    mid: mix(colour, INK, 0.2),
    dark: mix(colour, INK, 0.55),
  };
}

function hexByte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}
