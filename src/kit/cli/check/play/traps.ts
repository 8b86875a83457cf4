// Wraps each hazardous global, so that a call of it is noticed however the game came by it.
import { HAZARDS, isExactPower, kindOf } from '../hazards.ts';

/** Told of each call. It answers whether the game made it, and whether to falsify the result. */
export type Witness = (name: string) => 'ours' | 'game' | 'skew';

/** As far off as a clock on another day, or far more than another engine's rounding. */
function skewed(name: string, result: unknown): unknown {
  if (typeof result !== 'number' || name === 'Math.random') return result;
  return kindOf(name) === 'clock' ? result + 100_000_007 : result * (1 + 1e-7);
}

function isHarmless(name: string, [first, second]: unknown[], isNew: boolean): boolean {
  if (name === 'Date') return isNew && first !== undefined;
  return name === 'Math.pow' && isExactPower(Number(first), Number(second));
}

function trap(name: string, witness: Witness): () => void {
  const path = name.split('.');
  const key = path.pop() ?? '';
  const owner = path.reduce<object>((parent, part) => Reflect.get(parent, part), globalThis);
  const real = Reflect.get(owner, key);
  const install = (value: unknown) => Reflect.set(owner, key, value);
  install(
    new Proxy(real, {
      apply(target, self, args) {
        // `**` has been rewritten as Math.pow, which takes no bigint.
        if (name === 'Math.pow' && typeof args[0] === 'bigint') return args[0] ** BigInt(args[1]);
        const caller = isHarmless(name, args, false) ? 'ours' : witness(name);
        if (caller !== 'ours' && kindOf(name) === 'later') return undefined;
        const result: unknown = Reflect.apply(target, self, args);
        return caller === 'skew' ? skewed(name, result) : result;
      },
      construct(target, args, newTarget) {
        const caller = isHarmless(name, args, true) ? 'ours' : witness(name);
        return Reflect.construct(
          target,
          caller === 'skew' && name === 'Date' ? [1] : args,
          newTarget,
        );
      },
    }),
  );
  return () => install(real);
}

/** Gives the function that removes the traps. */
export function setTraps(witness: Witness): () => void {
  const removals = Object.values(HAZARDS).flatMap((names) =>
    names.map((name) => trap(name, witness)),
  );
  return () => {
    for (const remove of removals.reverse()) remove();
  };
}
