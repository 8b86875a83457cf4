import './forms.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type PilotProfile, recoverRequest } from '../../api/pilots.ts';
import { isRefusal } from '../http.ts';
import { knownPilot } from '../pilot.ts';
import { Link, navigate, pilotPath } from '../router.tsx';
import { Failure, useAction } from '../ui/action.tsx';
import { formatCount } from '../ui/format.ts';
import { fetchProfile, recoverPilot } from './account.ts';

/** This browser's present pilot, if they have runs that replacing them would strand. */
async function pilotAtStake(): Promise<PilotProfile | null> {
  const pilot = knownPilot();
  if (!pilot) return null;
  try {
    const profile = await fetchProfile(pilot.id);
    return profile.stats.matches > 0 ? profile : null;
  } catch (error) {
    if (isRefusal(error, 'pilot_not_found')) return null;
    throw error;
  }
}

export default function Recover() {
  const field = useRef<HTMLInputElement>(null);
  const [warnedOf, setWarnedOf] = useState<PilotProfile | null>(null);
  const recover = useAction(async () => {
    const { data, error } = recoverRequest.safeParse({ recoveryCode: field.current?.value });
    if (error) throw new Error(`The code ${error.issues[0]?.message}.`);
    const atStake = warnedOf ? null : await pilotAtStake();
    if (atStake) setWarnedOf(atStake);
    else navigate(pilotPath(await recoverPilot(data.recoveryCode)));
  });
  useEffect(() => field.current?.focus(), []);
  return (
    <form class="pilot-form" onSubmit={recover.run}>
      <p>On your other device, open Profile and choose “Move to another device” to get a code.</p>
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
          This browser flies as <bdi>{warnedOf.name}</bdi>, who has flown{' '}
          {formatCount(warnedOf.stats.matches, 'match', 'matches')}. You cannot return to them
          unless you first{' '}
          <Link href={pilotPath(warnedOf.id)} newTab>
            get a code from their profile
          </Link>
          .
        </p>
      )}
      <Failure of={recover} />
      <button type="submit" class="button primary" aria-busy={recover.busy}>
        {warnedOf ? 'Replace pilot' : 'Recover'}
      </button>
    </form>
  );
}
