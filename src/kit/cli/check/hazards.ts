// The calls that give different results to different players. The play traps them, and the scan
// looks for them where the play did not go.

const named = (owner: string, names: string) => names.split(' ').map((name) => `${owner}.${name}`);

/** Each by its path from the global object. */
export const HAZARDS = {
  inexact: named(
    'Math',
    'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 cbrt hypot pow',
  ),
  random: ['Math.random'],
  crypto: named('crypto', 'getRandomValues randomUUID'),
  clock: ['Date.now', 'performance.now', 'Date'],
  later: ['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'fetch'],
  locale: [
    ...named('String.prototype', 'localeCompare toLocaleLowerCase toLocaleUpperCase'),
    ...named('Number.prototype', 'toLocaleString'),
    ...named('Date.prototype', 'toLocaleString toLocaleDateString toLocaleTimeString'),
    ...named('Date.prototype', 'getTimezoneOffset getHours getDay getDate'),
    ...named('Intl', 'Collator NumberFormat DateTimeFormat ListFormat PluralRules'),
    ...named('Intl', 'RelativeTimeFormat Segmenter DisplayNames'),
  ],
};

const KINDS = new Map(
  Object.entries(HAZARDS).flatMap(([kind, names]) => names.map((name) => [name, kind])),
);

export const kindOf = (name: string): string | undefined => KINDS.get(name);

/** Taken before any trap is set, since the traps themselves use it. */
const { log2 } = Math;

export const isPowerOfTwo = (value: number): boolean =>
  value > 0 && 2 ** Math.round(log2(value)) === value;

/**
 * The language lets an engine round any power its own way. But each squares by one multiplication,
 * and where the true result is itself a number, nothing is left to round.
 */
export function isExactPower(base: number, exponent: number): boolean {
  if ([0, 1, 2].includes(exponent) || base === 0 || base === 1) return true;
  if (!Number.isInteger(exponent)) return false;
  if (isPowerOfTwo(Math.abs(base))) return true;
  return Number.isInteger(base) && exponent > 0 && Number.isSafeInteger(base ** exponent);
}

export interface Use {
  readonly name: string;
  /** Such as `game.ts:12`. */
  readonly place: string;
}

function advice(name: string): string {
  const short = name.replace(/^\w+\.prototype\./, '');
  if (name === 'Math.pow') {
    return '** and Math.pow differ between JavaScript engines, unless they square or the result is exact. Use math.pow from edgewing/kit.';
  }
  switch (kindOf(name)) {
    case 'inexact':
      return `${name} differs between JavaScript engines. Use ${name.toLowerCase()} from edgewing/kit.`;
    case 'random':
    case 'crypto':
      return `${name} differs for every player. Use the random() that create and step are given.`;
    case 'clock':
      return `${name} reads a clock, which differs for every player. Count ticks instead.`;
    case 'later':
      return `${name} acts outside the tick, where no rollback can undo it. Keep a countdown of ticks in the world instead.`;
    default:
      return `${short} depends on the player's locale. Compare strings with < and >, and format in the view.`;
  }
}

export const explainUse = ({ name, place }: Use): string => `${place}: ${advice(name)}`;
