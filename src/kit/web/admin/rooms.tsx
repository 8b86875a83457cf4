import { useState } from 'preact/hooks';
import { liveRooms } from '../../api/admin.ts';
import { sentNotice } from '../../api/moderation.ts';
import { type Phase, type RoomInfo, roomInfo } from '../../api/rooms.ts';
import { invitePath } from '../../api/text/codes.ts';
import { modeName } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { Dialog } from '../ui/dialog.tsx';
import { formatCount } from '../ui/format.ts';
import { AskButton, Field, Form, Outcome, Section, SiteLink, silentRooms } from './controls.tsx';
import { change, read } from './session.ts';
import { PilotLink, Typed } from './typed.tsx';
import { useReading } from './use-reading.ts';

/** Each look asks every live room. */
const REFRESH_MS = 15_000;

const PHASE_NAMES: Record<Phase, string> = {
  lobby: 'Lobby',
  countdown: 'Starting',
  playing: 'In a match',
  paused: 'Paused',
  results: 'Results',
};

function RoomCard({ room, onClosed }: { room: RoomInfo; onClosed(): void }) {
  const [reason, setReason] = useState('');
  const { code, name, phase, players, challenge } = room;
  const close = () => change(roomInfo, 'POST', `/rooms/${code}/close`, { reason }).then(onClosed);
  return (
    <li class="admin-card">
      <h3>
        <Typed text={name} />
        <span class="tag" data-tone={phase === 'playing' ? 'good' : 'plain'}>
          {PHASE_NAMES[phase]}
        </span>
      </h3>
      <p class="admin-facts">
        <code>{code}</code> · {modeName(room.mode)} · {room.public ? 'Public' : 'Private'}
        {challenge && (
          <>
            {' · '}
            <Typed text={challenge.name} />
          </>
        )}
      </p>
      <ul class="admin-names" aria-label={t('Players')}>
        {players.map((player) => (
          <li key={player.pilotId}>
            <PilotLink id={player.pilotId} name={player.name} />
          </li>
        ))}
      </ul>
      <div class="admin-actions">
        <SiteLink href={`${invitePath(code)}?watch=true`}>Watch</SiteLink>
        <AskButton label="Close" title="Close room" verb="Close the room" danger work={close}>
          <p>
            This ends the match in <Typed text={name} />, records its runs and sends everyone out.
            The room cannot be opened again.
          </p>
          <Field
            label="Reason"
            hint="Optional. They are shown it."
            value={reason}
            onChange={setReason}
          />
        </AskButton>
      </div>
    </li>
  );
}

function Notice() {
  const [text, setText] = useState('');
  const [asking, setAsking] = useState(false);
  const [outcome, setOutcome] = useState('');
  async function ask() {
    setOutcome('');
    setAsking(true);
  }
  async function send() {
    const { rooms, unanswered } = await change(sentNotice, 'POST', '/notice', { text });
    setOutcome(`Sent to ${formatCount(rooms.length, 'room', 'rooms')}.${silentRooms(unanswered)}`);
    setAsking(false);
    if (unanswered.length === 0) setText('');
  }
  return (
    <Section title="Notice to every room">
      <div class="admin-card admin-inline">
        <Form verb="Send notice" work={ask}>
          <Field
            label="Notice"
            required
            placeholder="Restarting in 5 minutes"
            value={text}
            onChange={setText}
          />
        </Form>
        <Outcome>{outcome}</Outcome>
      </div>
      {asking && (
        <Dialog title="Send notice" size="narrow" exit="Cancel" onClose={() => setAsking(false)}>
          <Form verb="Send to every room" work={send}>
            <p>Everyone who is in a room will see this. It cannot be taken back.</p>
            <blockquote>
              <Typed text={text} />
            </blockquote>
          </Form>
        </Dialog>
      )}
    </Section>
  );
}

export function Rooms() {
  const live = useReading('rooms', () => read(liveRooms, '/rooms'), REFRESH_MS);
  const [outcome, setOutcome] = useState('');
  // The server lists them as they answer, which would shuffle the buttons at each look.
  const rooms = live.answer && [...live.answer.rooms].sort((a, b) => a.code.localeCompare(b.code));
  const seated = rooms?.reduce((sum, { players }) => sum + players.length, 0) ?? 0;
  function closed(code: string) {
    live.edit((list) => ({ ...list, rooms: list.rooms.filter((room) => room.code !== code) }));
    setOutcome(`Closed room ${code}.`);
  }
  return (
    <>
      <Notice />
      <Section title="Live rooms" of={live}>
        {rooms && (
          <p class={rooms.length > 0 ? 'admin-facts' : 'admin-empty'}>
            {rooms.length > 0
              ? `${formatCount(seated, t('player'), t('players'))} in ${formatCount(rooms.length, 'room', 'rooms')}.`
              : 'Nobody is in a room.'}
            {silentRooms(live.answer?.unanswered ?? [])}
          </p>
        )}
        <Outcome>{outcome}</Outcome>
        <ul class="admin-cards">
          {rooms?.map((room) => (
            <RoomCard key={room.code} room={room} onClosed={() => closed(room.code)} />
          ))}
        </ul>
      </Section>
    </>
  );
}
