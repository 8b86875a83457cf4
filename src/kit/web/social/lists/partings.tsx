import '../panel.css';
import { Link, pilotPath } from '../../browser/router.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Failure, useAction } from '../../ui/forms/action.tsx';
import { act } from '../connection.ts';
import type { Named } from './row.tsx';

const PARTINGS = {
  RemoveFriend: {
    verb: 'Remove',
    title: 'Remove friend',
    warning: 'leaves your list, and your conversation is deleted for you both.',
  },
  BlockPilot: {
    verb: 'Block',
    title: 'Block pilot',
    warning:
      'can no longer send you requests, invitations or messages, and is not told. Their chat is hidden, and quick join keeps you apart. Any friendship ends, along with its conversation.',
  },
};

interface PartingProps {
  pilot: Named;
  type: keyof typeof PARTINGS;
}

function Confirmation({ pilot, type }: PartingProps) {
  const parting = useAction(() => act(type, pilot.pilotId));
  return (
    <div class="parting">
      <p>
        <b>
          <bdi>{pilot.name}</bdi>
        </b>{' '}
        {PARTINGS[type].warning}
      </p>
      <button type="button" class="button" aria-busy={parting.busy} onClick={parting.run}>
        {PARTINGS[type].title}
      </button>
      <Failure of={parting} />
    </div>
  );
}

export function Parting({ class: look, ...parting }: PartingProps & { class: string }) {
  const { verb, title } = PARTINGS[parting.type];
  return (
    <DialogButton label={verb} title={title} class={look} size="narrow" exit="Cancel">
      <Confirmation {...parting} />
    </DialogButton>
  );
}

/** A pilot's profile, and the ways to part from them. Each asks first. */
export function Partings({ pilot, types }: { pilot: Named; types: PartingProps['type'][] }) {
  return (
    <>
      <span class="caption">{pilot.pilotId}</span>
      <Link href={pilotPath(pilot.pilotId)} class="link" newTab>
        Profile
      </Link>
      {types.map((type) => (
        <Parting key={type} pilot={pilot} type={type} class="link" />
      ))}
    </>
  );
}
