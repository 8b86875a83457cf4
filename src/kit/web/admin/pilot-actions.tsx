// What the operator can do about a pilot, from any list that shows them.
import { useState } from 'preact/hooks';
import { bannedPilot, removedScore } from '../../api/admin.ts';
import type { Ban } from '../../api/bans.ts';
import { type PilotCard, pilotCard } from '../../api/pilots.ts';
import { t } from '../game/wording.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { AskButton, Field } from './controls.tsx';
import { change } from './session.ts';
import { fromLocalTime, localZone, secondsFromNow, toLocalTime } from './times.ts';
import { Typed } from './typed.tsx';

type Named = Pick<PilotCard, 'id' | 'name'>;

export const DAY_SECONDS = 86_400;

export const renamePilot = (id: string, changes: { name?: string; lock?: boolean }) =>
  change(pilotCard, 'PATCH', `/pilots/${id}`, changes);

/** Gives the ban, and the rooms that may not have heard of it. */
export async function banPilot(id: string, reason: string, until?: number) {
  if (until !== undefined && until <= secondsFromNow(0))
    throw new Error('The end must be in the future.');
  const { unanswered } = await change(bannedPilot, 'PUT', `/pilots/${id}/ban`, { reason, until });
  const ban: Ban = { reason, since: secondsFromNow(0), until: until ?? null };
  return { ban, unanswered };
}

export const liftBan = (id: string) => change(pilotCard, 'DELETE', `/pilots/${id}/ban`);

export const removeRun = (id: string, matchId: string) =>
  change(removedScore, 'DELETE', `/pilots/${id}/scores/${matchId}`);

interface RenameProps {
  pilot: Named;
  onDone(changes: { name: string; nameLocked: boolean }): void;
}

export function RenameButton({ pilot, onDone }: RenameProps) {
  const [name, setName] = useState('');
  const [lock, setLock] = useState(true);
  async function rename() {
    const card = await renamePilot(pilot.id, { name, lock });
    setName('');
    onDone({ name: card.name, nameLocked: lock });
  }
  return (
    <AskButton label="Rename" title="Rename" verb="Save name" work={rename}>
      <p>
        Their name is now <Typed text={pilot.name} />.
      </p>
      <Field label="New name" required value={name} onChange={setName} />
      <label class="admin-check">
        <input type="checkbox" checked={lock} onChange={() => setLock(!lock)} />
        Lock it, so that they cannot change it
      </label>
    </AskButton>
  );
}

const TERMS = ['1 day', '1 week', 'No end', 'Until…'] as const;
const TERM_DAYS: Record<string, number | undefined> = { '1 day': 1, '1 week': 7 };

interface BanFields {
  reason: string;
  term: (typeof TERMS)[number];
  end: string;
}

const fieldsOf = (ban: Ban | null): BanFields => ({
  reason: ban?.reason ?? '',
  term: ban?.until ? 'Until…' : 'No end',
  end: ban?.until ? toLocalTime(ban.until) : '',
});

interface BanProps {
  pilot: Named;
  /** The one that this would replace. */
  ban: Ban | null;
  onDone(outcome: Awaited<ReturnType<typeof banPilot>>): void;
}

export function BanButton({ pilot, ban, onDone }: BanProps) {
  // Saving replaces the whole ban, so whatever is not edited must come from the one in force.
  const [edits, setEdits] = useState<Partial<BanFields>>({});
  const edit = (changes: Partial<BanFields>) => setEdits((all) => ({ ...all, ...changes }));
  const { reason, term, end } = { ...fieldsOf(ban), ...edits };
  function until() {
    if (term === 'Until…') return fromLocalTime(edits.end ?? '') ?? ban?.until ?? undefined;
    const days = TERM_DAYS[term];
    return days && secondsFromNow(days * DAY_SECONDS);
  }
  async function save() {
    onDone(await banPilot(pilot.id, reason, until()));
    setEdits({});
  }
  const label = ban ? 'Change ban' : 'Ban';
  return (
    <AskButton
      label={label}
      title={label}
      verb={ban ? 'Save ban' : t('Ban this player')}
      danger={!ban}
      work={save}
    >
      <p>
        <Typed text={pilot.name} /> is put out of every room and off the boards, and their chat is
        removed. Lifting the ban gives back their places.
      </p>
      <Field
        label="Reason"
        hint="Optional. They are shown it."
        value={reason}
        onChange={(reason) => edit({ reason })}
      />
      <Choice
        legend="Lasts"
        options={TERMS}
        value={term}
        label={String}
        onChange={(term) => edit({ term })}
      />
      {term === 'Until…' && (
        <Field
          label="Ends"
          type="datetime-local"
          required
          hint={`In your time zone, ${localZone()}.`}
          value={end}
          onChange={(end) => edit({ end })}
        />
      )}
    </AskButton>
  );
}

interface RemoveProps {
  pilot: Named;
  /** Says which run, as in "the score of 1,200". */
  run: string;
  work(): Promise<void>;
}

export const RemoveRunButton = ({ pilot, run, work }: RemoveProps) => (
  <AskButton label="Remove run" title="Remove run" verb="Remove for good" danger work={work}>
    <p>
      This takes {run} by <Typed text={pilot.name} /> off every board and out of their totals. It
      cannot be undone.
    </p>
  </AskButton>
);
