// Turns a build into the rules that its ship flies by, and the hooks that its upgrades run.
import { PIXEL } from '../math/units.ts';
import type { Build } from '../model/journey.ts';
import { type Ruleset, row } from '../model/ruleset.ts';
import type { Content, Context, Modifier, Pilot, PilotRules, Use } from './content.ts';

/** A hull's hooks run with this for their `upgrade` and `slot`. */
const HULL = -1;

interface Loadout {
  readonly rules: PilotRules;
  readonly modifiers: readonly { modifier: Modifier; upgrade: number; slot: number }[];
  /** Those of them that have each hook, found when it first runs. */
  readonly hooked: Map<Hook, Loadout['modifiers']>;
}

/** Only a cache: a loadout follows from its build, which belongs to one ruleset. */
const loadouts = new WeakMap<Build, Loadout>();

export function loadoutOf(base: Ruleset, content: Content, build: Build): Loadout {
  const known = loadouts.get(build);
  if (known) return known;
  const modifiers: Loadout['modifiers'] = [
    { modifier: row(content.hulls, build.hull), upgrade: HULL, slot: HULL },
    ...build.upgrades.map((upgrade, slot) => {
      return { modifier: row(content.upgrades, upgrade), upgrade, slot };
    }),
  ];
  const plain: PilotRules = { ...base, damageTaken: 100, core: 14 * PIXEL, grazeRange: 44 * PIXEL };
  const rules = modifiers.reduce((tuned, { modifier }) => modifier.tune?.(tuned) ?? tuned, plain);
  const loadout = { rules, modifiers, hooked: new Map() };
  loadouts.set(build, loadout);
  return loadout;
}

export const rulesOf = ({ baseRules, content }: Context, pilot: Pilot): PilotRules =>
  loadoutOf(baseRules, content, pilot.outfit.build).rules;

/** The context in which the shared systems treat this pilot. */
export function contextOf(ctx: Context, pilot: Pilot): Context {
  // Written out, and in the tick's own order, so that all contexts share one hidden class.
  const { world, time, events, journey, content, baseRules } = ctx;
  return { world, rules: rulesOf(ctx, pilot), time, events, journey, content, baseRules };
}

type Hook = Extract<keyof Modifier, `on${string}`>;

/** Calls `run` for the hull and each upgrade that has the hook, in the order taken. */
export function eachHook<Name extends Hook>(
  ctx: Context,
  pilot: Pilot,
  name: Name,
  run: (hook: NonNullable<Modifier[Name]>, use: Use) => void,
): void {
  const { modifiers, hooked } = loadoutOf(ctx.baseRules, ctx.content, pilot.outfit.build);
  const having = hooked.get(name) ?? modifiers.filter(({ modifier }) => modifier[name]);
  hooked.set(name, having);
  for (const { modifier, upgrade, slot } of having) {
    const hook = modifier[name];
    if (hook) run(hook, { ctx: contextOf(ctx, pilot), pilot, upgrade, slot });
  }
}
