// Every variable that an operator can set, checked once for each isolate.
import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { ADDRESS_LIMITS, httpSettings, typedValue } from '../../api/limits.ts';
import { optionalRegion } from '../../api/rooms.ts';
import { directorySettings } from '../../directory/settings.ts';
import { roomSettings } from '../../room/state/settings.ts';
import { socialSettings } from '../../social/settings.ts';
import { retentionSettings } from '../../store/scores/retention.ts';
import { log } from './log.ts';
import { OFFICE, siteSettings } from './site-settings.ts';

const MIN_SECRET_LENGTH = 16;
const SECRET_RULE = `must be text of at least ${MIN_SECRET_LENGTH} characters`;
/** How many letters may differ in what is still taken for a slip. */
const NEAR_MISS = 2;

const optionalAddress = z.preprocess(
  typedValue,
  z
    .url({
      protocol: /^https?$/,
      error: 'must be an address that starts with https:// or http://',
    })
    .optional(),
);

export const allSettings = z.object({
  ...httpSettings.shape,
  ...directorySettings.shape,
  ...roomSettings.shape,
  ...socialSettings.shape,
  ...retentionSettings.shape,
  ...siteSettings.shape,
  DEFAULT_REGION: z.preprocess(typedValue, optionalRegion),
  PUBLIC_URL: optionalAddress,
  WEBHOOK_URL: optionalAddress,
  ADMIN_SECRET: z.preprocess(
    (value) => (typeof value === 'string' ? value.trim() || undefined : value),
    z.string(SECRET_RULE).min(MIN_SECRET_LENGTH, SECRET_RULE).optional(),
  ),
});
export type Settings = z.infer<typeof allSettings>;

const NAMES = Object.keys(allSettings.shape);

interface Checked {
  /** A bad value has its default here, so that a room that is already open can carry on. */
  readonly settings: Settings;
  /** Names each bad variable and its rule, and never a value. Empty if there is none. */
  readonly problem: string;
  /** The variables that an ignored name resembles. */
  readonly misspelt: string[];
}

function warnOfNearMisses(names: string[]): string[] {
  const misspelt = [];
  for (const name of names.filter((each) => !NAMES.includes(each))) {
    const typed = name.trim().toUpperCase();
    const meant = NAMES.find((known) => distance(typed, known) <= NEAR_MISS);
    if (!meant) continue;
    log('variable_ignored', { warning: `${name} is not a variable. Is it ${meant}?` });
    misspelt.push(meant);
  }
  return misspelt;
}

/** Some defaults follow from other variables, so that a crowd at one address needs one setting or none. */
function withCrowdDefaults(given: Record<string, unknown>): Settings {
  const settings = allSettings.parse(given);
  const isUnset = (name: keyof Settings) => typedValue(given[name]) === undefined;
  if (settings.JOIN_CODE && isUnset('PEOPLE_PER_ADDRESS')) settings.PEOPLE_PER_ADDRESS = OFFICE;
  // Each of them may play alone.
  for (const cap of ['MAX_MATCHES', 'MAX_MATCHES_PER_ADDRESS'] as const) {
    if (isUnset(cap)) settings[cap] += settings.PEOPLE_PER_ADDRESS;
  }
  return settings;
}

function check(env: object): Checked {
  const given = Object.entries(env);
  const misspelt = warnOfNearMisses(given.map(([name]) => name));
  const issues = allSettings.safeParse(env).error?.issues ?? [];
  const rules = new Map(issues.map(({ path, message }) => [path.join(), message]));
  for (const [name, value] of given) {
    if (name in ADDRESS_LIMITS && typeof value !== 'object') {
      rules.set(name, 'must be set under [[ratelimits]] in wrangler.toml, and not as a variable');
    }
  }
  const problem = Array.from(rules, ([name, rule]) => `${name} ${rule}.`).join(' ');
  if (problem) log('bad_configuration', { error: problem });
  const good = given.filter(([name]) => !rules.has(name));
  return { settings: withCrowdDefaults(Object.fromEntries(good)), problem, misspelt };
}

const checked = new WeakMap<object, Checked>();

export function checkSettings(env: object): Checked {
  const result = checked.get(env) ?? check(env);
  checked.set(env, result);
  return result;
}

export const settingsOf = (env: object): Settings => checkSettings(env).settings;
