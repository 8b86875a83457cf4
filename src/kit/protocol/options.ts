// The values of options, in messages and in a replay file.
import { choice, list, struct } from '../codec/codec.ts';
import { text } from '../codec/strings.ts';
import type { OptionValue, OptionValues } from '../game/game.ts';

const pick = struct({
  name: text(32),
  kind: choice(['text', 'number', 'bool']),
  value: text(96),
});
export const picks = list(pick, 8);

const kindOf = (value: OptionValue) =>
  typeof value === 'string' ? 'text' : typeof value === 'number' ? 'number' : 'bool';

const READ = { text: String, number: Number, bool: (value: string) => value === 'true' };

type SentPick = ReturnType<typeof pick.read>;

export const toPicks = (values: OptionValues = {}): SentPick[] =>
  Object.entries(values).map(([name, value]) => ({
    name,
    kind: kindOf(value),
    value: String(value),
  }));

export const fromPicks = (sent: readonly SentPick[]): OptionValues =>
  Object.fromEntries(sent.map(({ name, kind, value }) => [name, READ[kind](value)]));
