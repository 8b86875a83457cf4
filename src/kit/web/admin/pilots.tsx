import { useEffect, useState } from 'preact/hooks';
import { type AdminPilot, banList, pilotList } from '../../api/moderation.ts';
import { Link, navigate, useAddress } from '../browser/router.tsx';
import { t } from '../game/wording.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { formatCount } from '../ui/format.ts';
import {
  ActionButton,
  Field,
  Form,
  Outcome,
  PagedList,
  Section,
  silentRooms,
} from './controls.tsx';
import { BanButton, liftBan, RenameButton, renamePilot } from './pilot-actions.tsx';
import { Runs } from './runs.tsx';
import { read } from './session.ts';
import { formatTime } from './times.ts';
import { Typed } from './typed.tsx';
import { type Pages, queryOf, usePages } from './use-reading.ts';

function PilotCard({ pilot, list }: { pilot: AdminPilot; list: Pages<AdminPilot> }) {
  const { id, ban, nameLocked, openReports } = pilot;
  const [outcome, setOutcome] = useState('');
  function done(words: string, changes: Partial<AdminPilot>) {
    list.editItems((all) => all.map((each) => (each.id === id ? { ...each, ...changes } : each)));
    setOutcome(words);
  }
  async function toggleLock() {
    await renamePilot(id, { lock: !nameLocked });
    done(nameLocked ? 'Name unlocked.' : 'Name locked.', { nameLocked: !nameLocked });
  }
  return (
    <li class="admin-card">
      <h3>
        <Typed text={pilot.name} />
        {ban && (
          <span class="tag" data-tone="bad">
            Banned
          </span>
        )}
        {nameLocked && (
          <span class="tag" data-tone="plain">
            Name locked
          </span>
        )}
        {pilot.bot && (
          <span class="tag" data-tone="plain">
            Program
          </span>
        )}
      </h3>
      <p class="admin-facts">
        <code>{id}</code> · Joined {formatTime(pilot.createdAt)}
        {openReports > 0 && (
          <>
            {' · '}
            <Link href={`/admin/reports${queryOf({ pilot: id })}`}>
              {formatCount(openReports, 'open report', 'open reports')}
            </Link>
          </>
        )}
      </p>
      {ban && (
        <blockquote>
          {ban.reason ? <Typed text={ban.reason} /> : 'No reason given'}
          <small>
            {ban.since !== null && `From ${formatTime(ban.since)} · `}
            {ban.until === null ? 'No end' : `Until ${formatTime(ban.until)}`}
          </small>
        </blockquote>
      )}
      <div class="admin-actions">
        {ban && (
          <ActionButton work={() => liftBan(id).then(() => done('Ban lifted.', { ban: null }))}>
            Lift ban
          </ActionButton>
        )}
        <RenameButton pilot={pilot} onDone={(changes) => done('Renamed.', changes)} />
        <ActionButton work={toggleLock}>{nameLocked ? 'Unlock name' : 'Lock name'}</ActionButton>
        <DialogButton label="Runs">
          <Runs pilot={pilot} />
        </DialogButton>
        <BanButton
          pilot={pilot}
          ban={ban}
          onDone={({ ban, unanswered }) =>
            done(`Ban saved.${silentRooms(unanswered)}`, { ban, openReports: 0 })
          }
        />
      </div>
      <Outcome>{outcome}</Outcome>
    </li>
  );
}

const Cards = ({ list, empty }: { list: Pages<AdminPilot>; empty: string }) => (
  <PagedList of={list} empty={empty}>
    {(pilot) => <PilotCard key={pilot.id} pilot={pilot} list={list} />}
  </PagedList>
);

export function Pilots() {
  const q = new URLSearchParams(useAddress('search')).get('q')?.trim() ?? '';
  const [typed, setTyped] = useState(q);
  useEffect(() => setTyped(q), [q]);
  const list = usePages<AdminPilot>(q, async (after) => {
    // The server refuses a search for nothing.
    if (!q) return { items: [] };
    const { pilots, next } = await read(pilotList, `/pilots${queryOf({ q, after })}`);
    return { items: pilots, next };
  });
  async function search() {
    if (typed.trim() === q) list.reload();
    else navigate(`/admin/pilots${queryOf({ q: typed.trim() })}`);
  }
  return (
    <Section title={t('Players')} of={list}>
      <div class="admin-inline">
        <Form verb="Search" work={search}>
          <Field label="Name, id or link" type="search" value={typed} onChange={setTyped} />
        </Form>
      </div>
      <Cards list={list} empty={q ? 'Nobody matches that.' : 'Any part of a name will do.'} />
    </Section>
  );
}

export function Bans() {
  const list = usePages<AdminPilot>('bans', async (after) => {
    const { bans, next } = await read(banList, `/bans${queryOf({ after })}`);
    return { items: bans, next };
  });
  return (
    <Section title="Bans" of={list}>
      <Cards list={list} empty="Nobody is banned." />
    </Section>
  );
}
