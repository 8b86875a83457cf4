import { listOf } from '../../../client/social/social-view.ts';
import { Failure, useAction } from '../../ui/forms/action.tsx';
import { act, social } from '../connection.ts';
import { RemovalButton } from './removals.tsx';
import type { Named } from './row.tsx';

/** Blocks any pilot, or lifts the block. */
export default function Blocking(pilot: Named) {
  const blocked = listOf(social.useValue(), pilot.pilotId) === 'blocked';
  const unblock = useAction(() => act('UnblockPilot', pilot.pilotId));
  if (!blocked) return <RemovalButton pilot={pilot} type="BlockPilot" class="button small" />;
  return (
    <div>
      <button type="button" class="button small" aria-busy={unblock.busy} onClick={unblock.run}>
        Unblock
      </button>
      <Failure of={unblock} />
    </div>
  );
}
