import './forms.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { recoverRequest } from '../../api/pilots.ts';
import { Link, navigate, pilotPath } from '../browser/router.tsx';
import { t } from '../game/wording.ts';
import { fetchProfile, recoverPilot } from '../state/account.ts';
import { checkIn, knownPilot, loss } from '../state/pilot.ts';
import { formatCount } from '../ui/format.ts';
import { Failure, useAction } from '../ui/forms/action.tsx';

interface AtStake {
  id: string;
  name: string;
  /** What they would leave behind, in words. */
  has: string[];
}

async function readLists() {
  const { ask, social } = await import('../social/connection.ts');
  await ask({ type: 'GetFriends', payload: {} });
  return social.get().lists;
}

/** This browser's present pilot, if replacing them would strand anything. */
async function pilotAtStake(): Promise<AtStake | null> {
  await checkIn();
  const pilot = knownPilot();
  if (!pilot || loss.get()) return null;
  const [{ stats }, lists] = await Promise.all([
    fetchProfile(pilot.id),
    readLists().catch(() => null),
  ]);
  const { friends = [], incoming = [], outgoing = [], blocked = [] } = lists ?? {};
  const counts = [
    [stats.matches, 'match', 'matches'],
    [friends.length, 'friend', 'friends'],
    [incoming.length + outgoing.length, 'friend request', 'friend requests'],
    [blocked.length, 'block', 'blocks'],
  ] as const;
  const has = counts
    .filter(([count]) => count > 0)
    .map(([count, one, many]) => formatCount(count, one, many));
  return has.length > 0 || !lists ? { id: pilot.id, name: pilot.name, has } : null;
}

/** Goes on to the recovered pilot's profile, unless told to `stay`. */
export default function Recover({ stay }: { stay?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const [warnedOf, setWarnedOf] = useState<AtStake | null>(null);
  const recover = useAction(async () => {
    const { data, error } = recoverRequest.safeParse({ recoveryCode: field.current?.value });
    if (error) throw new Error(`The code ${error.issues[0]?.message}.`);
    const atStake = warnedOf ? null : await pilotAtStake();
    if (atStake) return setWarnedOf(atStake);
    const id = await recoverPilot(data.recoveryCode);
    if (!stay) navigate(pilotPath(id));
  });
  useEffect(() => field.current?.focus(), []);
  return (
    <form class="pilot-form" onSubmit={recover.run}>
      <p>
        On your other device, open Profile and choose “Move to another device” to get a code. A code
        works until another is made.
      </p>
      <label>
        <span class="caption">Recovery code</span>
        <input
          ref={field}
          class="field code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
        />
      </label>
      {warnedOf && (
        <p class="caution" role="alert">
          {t('This browser plays as')} <bdi>{warnedOf.name}</bdi>
          {warnedOf.has.length > 0 && `, who has ${new Intl.ListFormat('en').format(warnedOf.has)}`}
          . You cannot return to them unless you first{' '}
          <Link href={pilotPath(warnedOf.id)} newTab>
            get a code from their profile
          </Link>
          .
        </p>
      )}
      <Failure of={recover} />
      <button type="submit" class="button primary" aria-busy={recover.busy}>
        {warnedOf ? t('Replace player') : 'Recover'}
      </button>
    </form>
  );
}
