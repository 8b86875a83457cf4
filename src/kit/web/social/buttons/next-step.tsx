import './next-step.css';
import { listOf } from '../../../client/social/social-view.ts';
import { panel } from '../../state/friends.ts';
import { currentPilot } from '../../state/pilot.ts';
import { Failure, useAction } from '../../ui/forms/action.tsx';
import { act, social } from '../connection.ts';

const STEPS = {
  stranger: { label: 'Add friend', take: (id: string) => act('SendFriendRequest', id) },
  incoming: { label: 'Accept request', take: (id: string) => act('AcceptFriendRequest', id) },
  outgoing: { label: 'Request sent', take: async () => panel.set('lists') },
  blocked: { label: 'Blocked', take: async () => panel.set('lists') },
  friends: { label: 'Message', take: async (id: string) => panel.set({ talkingTo: id }) },
};

export default function NextStep({ pilotId, name }: { pilotId: string; name: string }) {
  const view = social.useValue();
  const you = currentPilot.useValue();
  const standing = listOf(view, pilotId) ?? 'stranger';
  const { label, take } = STEPS[standing];
  const step = useAction(() => take(pilotId));
  const unknown = you && view.status.state === 'connecting' && !step.busy;
  if (!pilotId || you?.id === pilotId || unknown) return null;
  return (
    <div class="pilot-actions" data-standing={standing}>
      <button
        type="button"
        class="button small"
        aria-label={`${label}: ${name}`}
        aria-busy={step.busy}
        onClick={step.run}
      >
        {label}
      </button>
      <Failure of={step} />
    </div>
  );
}
