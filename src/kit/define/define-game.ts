// Refuses a definition that no room could host, with the cause.
import { describe } from './data/paths.ts';
import type { GameDefinition } from './definition.ts';
import { GameError } from './errors.ts';
import {
  type Axis,
  type Button,
  type InputFields,
  inputLayout,
  PAD_BUTTONS,
  STICKS,
} from './input.ts';
import * as limit from './limits.ts';
import type { OptionFields } from './options.ts';

const ID = new RegExp(`^[a-z0-9][a-z0-9._-]{0,${limit.MAX_ID_LENGTH - 1}}$`, 'i');
const FIELD_NAME = /^[a-z]\w{0,23}$/i;
const COLOUR = /^#[0-9a-f]{6}$/i;

// biome-ignore format: a row for each group
const PARTS = [
  'id', 'seats', 'tickRate', 'input', 'create', 'step', 'score',
  'bot', 'options', 'events', 'minPlayers', 'lowerIsBetter', 'cooperative', 'previous',
  'name', 'description', 'colours', 'view',
] satisfies (keyof GameDefinition)[];
const BUTTON_PARTS = ['kind', 'label', 'key', 'pad'] satisfies (keyof Button)[];
const AXIS_PARTS = ['kind', 'label', 'keys', 'stick', 'steps'] satisfies (keyof Axis)[];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isWhole = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

const isText = (value: unknown, max: number): boolean =>
  typeof value === 'string' && value.trim() !== '' && value.length <= max;

const isColour = (value: unknown): boolean => typeof value === 'string' && COLOUR.test(value);

function need(holds: boolean, part: string, rule: string, value: unknown): asserts holds {
  if (holds) return;
  const given = isRecord(value) || Array.isArray(value) ? JSON.stringify(value) : describe(value);
  throw new GameError(
    `The game's ${part} must be ${rule}, but is ${value === undefined ? 'missing' : given}.`,
  );
}

/** Checks a part that may be left out. */
function allow(part: string, value: unknown, rule: string, holds: (value: unknown) => boolean) {
  need(value === undefined || holds(value), part, rule, value);
}

const allowText = (part: string, value: unknown, max: number) =>
  allow(part, value, `1 to ${max} characters`, (text) => isText(text, max));

const allowOneOf = (part: string, value: unknown, list: readonly unknown[]) =>
  allow(part, value, `one of ${list.join(', ')}`, (item) => list.includes(item));

/** A misspelt part would otherwise be ignored in silence, or be reported as missing. */
function checkNames(prefix: string, parts: object, known: readonly string[]): void {
  const stray = Object.keys(parts).find((name) => !known.includes(name));
  if (stray === undefined) return;
  const plain = (name: string) => name.toLowerCase().replace(/[^a-z]|u|s$/g, '');
  const meant = known.find((name) => plain(name) === plain(stray));
  const hint = meant ? `Did you mean ${prefix}${meant}?` : `It can have ${known.join(', ')}.`;
  throw new GameError(`A game has no part called ${prefix}${stray}. ${hint}`);
}

function checkInput(input: unknown): asserts input is InputFields {
  need(isRecord(input), 'input', 'an object of button() and axis() fields', input);
  for (const [name, field] of Object.entries(input)) {
    const part = `input.${name}`;
    need(name !== '__proto__', part, 'named otherwise', name);
    const isField = isRecord(field) && (field.kind === 'button' || field.kind === 'axis');
    need(isField, part, 'the result of calling button() or axis()', field);
    checkNames(`${part}.`, field, field.kind === 'button' ? BUTTON_PARTS : AXIS_PARTS);
    allowText(`${part}.label`, field.label, limit.MAX_NAME_LENGTH);
    allowText(`${part}.key`, field.key, limit.MAX_NAME_LENGTH);
    allowOneOf(`${part}.pad`, field.pad, PAD_BUTTONS);
    allowOneOf(`${part}.stick`, field.stick, STICKS);
    allow(`${part}.keys`, field.keys, 'two key codes', (keys) => {
      return Array.isArray(keys) && keys.length === 2 && keys.every((key) => isText(key, 40));
    });
    allow(`${part}.steps`, field.steps, `from 1 to ${limit.MAX_AXIS_STEPS}`, (steps) =>
      isWhole(steps, 1, limit.MAX_AXIS_STEPS),
    );
  }
}

function checkOptions(options: unknown): void {
  const few = isRecord(options) && Object.keys(options).length <= limit.MAX_OPTIONS;
  need(few, 'options', `an object of up to ${limit.MAX_OPTIONS} choice() or toggle()`, options);
  for (const [name, option] of Object.entries(options)) {
    const part = `options.${name}`;
    need(FIELD_NAME.test(name), part, 'named with up to 24 letters and digits', name);
    need(isRecord(option), part, 'the result of calling choice() or toggle()', option);
    checkNames(`${part}.`, option, ['label', 'choices', 'default']);
    const choices: unknown[] = Array.isArray(option.choices) ? option.choices : [];
    const distinct = new Set(choices.map((value) => String(value).toLowerCase())).size;
    const plain = choices.every(
      (value) => typeof value === 'boolean' || Number.isFinite(value) || isText(value, 24),
    );
    const rule = `1 to ${limit.MAX_CHOICES} different numbers, or words of up to 24 characters`;
    const fits = plain && distinct === choices.length && isWhole(distinct, 1, limit.MAX_CHOICES);
    need(fits, part, rule, option.choices);
    allowOneOf(`${part}.default`, option.default, choices);
    allowText(`${part}.label`, option.label, limit.MAX_NAME_LENGTH);
  }
}

function checkColours(colours: unknown): void {
  need(isRecord(colours), 'colours', 'an object', colours);
  checkNames('colours.', colours, ['accent', 'background', 'seats']);
  allow('colours.accent', colours.accent, 'written #rrggbb', isColour);
  allow('colours.background', colours.background, 'written #rrggbb', isColour);
  allow('colours.seats', colours.seats, 'a list of colours, each written #rrggbb', (seats) => {
    return Array.isArray(seats) && seats.length > 0 && seats.every(isColour);
  });
}

function checkPrevious(id: string, previous: unknown): void {
  need(Array.isArray(previous), 'previous', 'a list of games', previous);
  const ids = [id.toLowerCase()];
  for (const version of previous) {
    assertGame(version);
    const isNew = !ids.includes(version.id.toLowerCase());
    need(isNew, 'previous version', 'given an id that no other version has', version.id);
    ids.push(version.id.toLowerCase());
  }
}

/** Throws a GameError that names the first thing wrong. */
export function assertGame(game: unknown): asserts game is GameDefinition {
  need(isRecord(game), 'definition', 'the result of calling defineGame()', game);
  checkNames('', game, PARTS);
  const { id, seats, tickRate } = game;
  const idRule = `1 to ${limit.MAX_ID_LENGTH} letters, digits, dots and dashes, such as "dash-1"`;
  need(typeof id === 'string' && ID.test(id), 'id', idRule, id);
  const upTo = (max: unknown) => `a whole number from 1 to ${max}`;
  need(isWhole(seats, 1, limit.MAX_SEATS), 'seats', upTo(limit.MAX_SEATS), seats);
  need(isWhole(tickRate, 1, limit.MAX_TICK_RATE), 'tickRate', upTo(limit.MAX_TICK_RATE), tickRate);
  checkInput(game.input);
  inputLayout(game.input);
  for (const part of ['create', 'step', 'score']) {
    need(typeof game[part] === 'function', part, 'a function', game[part]);
  }
  allow('bot', game.bot, 'a function', (bot) => typeof bot === 'function');
  allow('minPlayers', game.minPlayers, upTo(seats), (min) => isWhole(min, 1, Number(seats)));
  allowOneOf('lowerIsBetter', game.lowerIsBetter, [true, false]);
  allowOneOf('cooperative', game.cooperative, [true, false]);
  allowText('name', game.name, limit.MAX_NAME_LENGTH);
  allowText('description', game.description, limit.MAX_DESCRIPTION_LENGTH);
  allow('view', game.view, 'a path, such as "./view.ts"', (view) => typeof view === 'string');
  if (game.options !== undefined) checkOptions(game.options);
  if (game.colours !== undefined) checkColours(game.colours);
  if (game.previous !== undefined) checkPrevious(id, game.previous);
}

export function defineGame<
  W extends object,
  I extends InputFields,
  O extends OptionFields = Record<never, never>,
  E = unknown,
>(game: GameDefinition<W, I, O, E>): GameDefinition<W, I, O, E> {
  assertGame(game);
  return game;
}
