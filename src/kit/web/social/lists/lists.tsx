import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  byPresence,
  type Friend,
  type Invitation,
  type SocialView,
} from '../../../client/social/social-view.ts';
import { t } from '../../game/wording.ts';
import { currentRoom, panel, roomMates } from '../../state/friends.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { CountBadge } from '../buttons/count-badge.tsx';
import { act, ask, dismissInvitation, joinRoom } from '../connection.ts';
import { describePresence } from '../presence.ts';
import { RemovalActions } from './removals.tsx';
import { type Named, Row, type RowAction } from './row.tsx';

export function PilotLists({ view: { lists, invitations } }: { view: SocialView }) {
  // A friend whose device vanished without a word seems online until someone checks.
  useEffect(() => void ask({ type: 'GetFriends', payload: {} }).catch(() => {}), []);
  if (!lists) return null;
  const online = lists.friends.filter(({ presence }) => presence !== 'offline').length;
  return (
    <>
      <Group title="Invitations" rows={invitations.map(invitationRow)} />
      <Group title="Requests" rows={lists.incoming.map(incomingRow)} />
      <Group
        title={`Friends · ${online} of ${lists.friends.length} online`}
        rows={byPresence(lists.friends).map((friend) => (
          <FriendRow key={friend.pilotId} friend={friend} />
        ))}
      />
      {lists.friends.length + lists.incoming.length + lists.outgoing.length === 0 && (
        <div class="friends-empty">
          <Avatar skin={2} seat={2} />
          <p>
            No friends here yet. Swap ids above, or choose Add friend beside{' '}
            {t('a player you play with.')}
          </p>
        </div>
      )}
      <Group title="Sent requests" rows={lists.outgoing.map(outgoingRow)} />
      {lists.blocked.length > 0 && (
        <details>
          <summary class="caption">Blocked · {lists.blocked.length}</summary>
          <ul>{lists.blocked.map(blockedRow)}</ul>
        </details>
      )}
    </>
  );
}

function Group({ title, rows }: { title: string; rows: ComponentChildren[] }) {
  if (rows.length === 0) return null;
  return (
    <section>
      <h3 class="caption">{title}</h3>
      <ul>{rows}</ul>
    </section>
  );
}

function FriendRow({ friend }: { friend: Friend }) {
  const room = currentRoom.useValue();
  const { pilotId, presence, roomCode, unread } = friend;
  const together = roomMates.useValue().includes(pilotId) || roomCode === room?.code;
  const actions: RowAction[] = [];
  if (roomCode && !together)
    actions.push({ label: 'Join', primary: true, run: () => joinRoom(roomCode) });
  if (room?.seated && presence !== 'offline' && !together) {
    const run = () => ask({ type: 'InviteFriend', payload: { pilotId, roomCode: room.code } });
    actions.push({ label: 'Invite', done: 'Invitation sent.', run });
  }
  const badge = <CountBadge count={unread} of="unread" />;
  actions.push({ label: 'Message', badge, run: () => panel.set({ talkingTo: pilotId }) });
  const detail = describePresence(friend, together);
  return (
    <Row pilot={friend} presence={presence} detail={detail} actions={actions}>
      <RemovalActions pilot={friend} types={['RemoveFriend', 'BlockPilot']} />
    </Row>
  );
}

function invitationRow(invitation: Invitation) {
  const { pilotId, roomCode } = invitation;
  const actions = [
    { label: 'Join', primary: true, run: () => joinRoom(roomCode) },
    { label: 'Dismiss', run: () => dismissInvitation(pilotId) },
  ];
  const detail = `Room ${roomCode}`;
  return (
    <Row key={pilotId} pilot={invitation} presence="asking" detail={detail} actions={actions} />
  );
}

function incomingRow(pilot: Named) {
  const { pilotId } = pilot;
  const actions = [
    { label: 'Accept', primary: true, run: () => act('AcceptFriendRequest', pilotId) },
    { label: 'Reject', run: () => act('RejectFriendRequest', pilotId) },
  ];
  return (
    <Row key={pilotId} pilot={pilot} presence="asking" detail={pilotId} actions={actions}>
      <RemovalActions pilot={pilot} types={['BlockPilot']} />
    </Row>
  );
}

function outgoingRow(pilot: Named) {
  const actions = [{ label: 'Cancel', run: () => act('CancelFriendRequest', pilot.pilotId) }];
  return <Row key={pilot.pilotId} pilot={pilot} detail="No answer yet" actions={actions} />;
}

function blockedRow(pilot: Named) {
  const actions = [{ label: 'Unblock', run: () => act('UnblockPilot', pilot.pilotId) }];
  return <Row key={pilot.pilotId} pilot={pilot} detail={pilot.pilotId} actions={actions} />;
}
