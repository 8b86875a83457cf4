// Says how two plays of one match differ, and what is likely to have caused it.
import { type Difference, findDifference } from '../../../define/data/paths.ts';
import type { World } from '../../../game/game.ts';
import { explainUse } from '../hazards.ts';
import { Fault, OUTSIDE_STATE } from './fault.ts';
import { findShared } from './plain-data.ts';
import type { Rerun } from './rerun.ts';
import type { Subject } from './subject.ts';

const isWithin = (path: string, outer: string): boolean =>
  path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);

export function worldDifference<W extends World>(
  subject: Subject<W>,
  left: W,
  right: W,
): Difference {
  const whole = { path: 'the saved world', left: 'one thing', right: 'another' };
  return (
    findDifference(subject.dataOf(left), subject.dataOf(right)) ??
    findDifference(left, right, 'match') ??
    whole
  );
}

/** Only a play that copies its world can differ because an object is shared. */
function likelyCause(data: unknown, path: string, isCopied: boolean): string {
  const shared = isCopied ? findShared(data) : [];
  const guilty = shared.find((paths) => paths.some((outer) => isWithin(path, outer)));
  const pair = guilty ?? shared[0];
  if (!pair) return OUTSIDE_STATE;
  const cause = `${pair.join(' and ')} are one object, and a copy of the world makes them two. Store an id or an index, or a copy.`;
  return guilty ? cause : `${cause} Or else: ${OUTSIDE_STATE}`;
}

export function desync<W extends World>(
  subject: Subject<W>,
  world: W,
  { ordeal }: Rerun<W>,
  { path, left, right }: Difference,
): Fault {
  const { guard } = subject;
  const clause = `${path} is ${left}, but ${right} when the match is played ${ordeal.words}.`;
  if (ordeal.skewed) {
    const { lines } = guard.fault(world.tick, `${clause} It depends on a call made at load.`);
    return new Fault(...lines, ...guard.loadUses.map(explainUse));
  }
  const isCopied = Boolean(ordeal.rolledBack || ordeal.restored);
  return guard.fault(world.tick, `${clause} ${likelyCause(subject.dataOf(world), path, isCopied)}`);
}
