import '../panel.css';
import { Link, pilotPath } from '../../browser/router.tsx';
import { t } from '../../game/wording.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { Failure, useAction } from '../../ui/forms/action.tsx';
import { act } from '../connection.ts';
import type { Named } from './row.tsx';

const REMOVALS = {
  RemoveFriend: {
    verb: 'Remove',
    title: 'Remove friend',
    warning: 'leaves your list, and your conversation is deleted for you both.',
  },
  BlockPilot: {
    verb: 'Block',
    title: 'Block player',
    warning:
      'can no longer send you requests, invitations or messages, and is not told. Their chat is hidden, and quick join keeps you apart. Any friendship ends, along with its conversation.',
  },
};

interface RemovalProps {
  pilot: Named;
  type: keyof typeof REMOVALS;
}

function Confirmation({ pilot, type }: RemovalProps) {
  const removal = useAction(() => act(type, pilot.pilotId));
  return (
    <div class="removal">
      <p>
        <b>
          <bdi>{pilot.name}</bdi>
        </b>{' '}
        {REMOVALS[type].warning}
      </p>
      <button type="button" class="button" aria-busy={removal.busy} onClick={removal.run}>
        {t(REMOVALS[type].title)}
      </button>
      <Failure of={removal} />
    </div>
  );
}

export function RemovalButton({ class: look, ...removal }: RemovalProps & { class: string }) {
  const { verb, title } = REMOVALS[removal.type];
  return (
    <DialogButton label={verb} title={t(title)} class={look} size="narrow" exit="Cancel">
      <Confirmation {...removal} />
    </DialogButton>
  );
}

/** A pilot's profile, and the buttons that remove or block them. Each asks first. */
export function RemovalActions({ pilot, types }: { pilot: Named; types: RemovalProps['type'][] }) {
  return (
    <>
      <span class="caption">{pilot.pilotId}</span>
      <Link href={pilotPath(pilot.pilotId)} class="link" newTab>
        Profile
      </Link>
      {types.map((type) => (
        <RemovalButton key={type} pilot={pilot} type={type} class="link" />
      ))}
    </>
  );
}
