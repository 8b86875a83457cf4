// The queue never moves by itself, and a card that is dealt with keeps its place, so that a tap
// cannot land on somebody else's report.
import { useState } from 'preact/hooks';
import { dismissedReport, reportList } from '../../api/moderation.ts';
import type { Report, Outcome as Verdict } from '../../api/reports.ts';
import { newGuestName } from '../../api/text/names.ts';
import { Link, replayPath, useAddress } from '../browser/router.tsx';
import { t } from '../game/wording.ts';
import { formatCount, formatNumber } from '../ui/format.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { ActionButton, Outcome, PagedList, Section, SiteLink, silentRooms } from './controls.tsx';
import { Evidence } from './evidence.tsx';
import {
  banPilot,
  DAY_SECONDS,
  liftBan,
  RemoveRunButton,
  removeRun,
  renamePilot,
} from './pilot-actions.tsx';
import { change, openReports, read } from './session.ts';
import { formatTime, secondsFromNow } from './times.ts';
import { PilotLink, Typed } from './typed.tsx';
import { type Pages, queryOf, usePages } from './use-reading.ts';

/** The banned are shown the reason, so it does not say that anyone reported them. */
const KINDS = {
  name: { label: 'Name', reason: 'An offensive name' },
  chat: { label: 'Chat', reason: 'Abusive messages' },
  message: { label: 'Private message', reason: 'Abusive messages' },
  run: { label: 'Run', reason: 'An unfair run' },
};

const VERDICTS: Record<Verdict, string> = {
  dismissed: 'Dismissed',
  banned: 'Banned',
  renamed: 'Renamed',
  removed: 'Run removed',
};

function Reporters({ report: { reporters, count } }: { report: Report }) {
  return (
    <ul class="admin-facts" aria-label="Reported by">
      {reporters.map(({ id, name, note, at }) => (
        <li key={`${id} ${at}`}>
          From {id && name ? <PilotLink id={id} name={name} /> : t('a deleted player')}
          {note && (
            <>
              : <Typed text={note} />
            </>
          )}
        </li>
      ))}
      {count > reporters.length && <li>And {formatNumber(count - reporters.length)} more</li>}
    </ul>
  );
}

function ReportCard({ report, list }: { report: Report; list: Pages<Report> }) {
  const { id, pilot, evidence, outcome } = report;
  const [said, setSaid] = useState('');

  /** Shows what the server has done to this pilot, and to those of their reports that it `settles`. */
  function show(
    changes: Partial<Report['pilot']>,
    verdict?: Verdict,
    settles = (each: Report) => each.id === id,
  ) {
    const ends = (each: Report) =>
      verdict && each.pilot.id === pilot.id && !each.outcome && settles(each);
    openReports.set(Math.max(0, openReports.get() - (list.answer?.items.filter(ends).length ?? 0)));
    list.editItems((all) =>
      all.map((each) => ({
        ...each,
        ...(each.pilot.id === pilot.id && { pilot: { ...each.pilot, ...changes } }),
        ...(ends(each) && { outcome: verdict }),
      })),
    );
  }
  async function dismiss() {
    await change(dismissedReport, 'DELETE', `/reports/${id}`);
    show({}, 'dismissed');
    setSaid('Dismissed.');
  }
  async function ban(until?: number) {
    const { unanswered } = await banPilot(pilot.id, KINDS[evidence.kind].reason, until);
    show({ banned: true }, 'banned', () => true);
    setSaid(
      `Banned ${until ? `until ${formatTime(until)}` : 'with no end'}.${silentRooms(unanswered)}`,
    );
  }
  async function lift() {
    await liftBan(pilot.id);
    show({ banned: false });
    setSaid('Ban lifted.');
  }
  async function resetName() {
    const guest = newGuestName(() => Math.floor(Math.random() * 2 ** 32));
    const { name } = await renamePilot(pilot.id, { name: guest, lock: true });
    show({ name, nameLocked: true }, 'renamed', (each) => each.evidence.kind === 'name');
    setSaid(`Renamed to ${name}, and locked.`);
  }
  async function remove(matchId: string) {
    await removeRun(pilot.id, matchId);
    show({}, 'removed');
    setSaid('Run removed.');
  }

  return (
    <li class="admin-card" data-settled={outcome !== null}>
      <h3>
        {pilot.deleted ? <Typed text={pilot.name} /> : <PilotLink {...pilot} />}
        <span class="tag" data-tone={outcome ? 'plain' : 'warn'}>
          {outcome ? VERDICTS[outcome] : KINDS[evidence.kind].label}
        </span>
      </h3>
      <p class="admin-facts">
        {formatTime(report.reportedAt)} · {formatCount(report.count, 'report', 'reports')}
        {pilot.deleted && t(' · This player has been deleted')}
      </p>
      <Evidence of={evidence} />
      <Reporters report={report} />
      <div class="admin-actions">
        <ActionButton work={dismiss} disabled={outcome !== null}>
          Dismiss
        </ActionButton>
        {evidence.kind === 'run' && report.hasReplay && (
          <SiteLink href={replayPath(evidence.matchId)}>Replay</SiteLink>
        )}
        {!pilot.deleted && (
          <>
            {evidence.kind === 'name' && (
              <ActionButton work={resetName} disabled={outcome === 'renamed'}>
                Reset name
              </ActionButton>
            )}
            {evidence.kind === 'run' && outcome !== 'removed' && (
              <RemoveRunButton
                pilot={pilot}
                run={`the score of ${formatNumber(evidence.score)}`}
                work={() => remove(evidence.matchId)}
              />
            )}
            <ActionButton
              danger
              disabled={pilot.banned}
              work={() => ban(secondsFromNow(DAY_SECONDS))}
            >
              Ban 1 day
            </ActionButton>
            <ActionButton danger disabled={pilot.banned} work={() => ban()}>
              Ban
            </ActionButton>
            {pilot.banned && <ActionButton work={lift}>Lift ban</ActionButton>}
          </>
        )}
      </div>
      <Outcome>{said}</Outcome>
    </li>
  );
}

const STATES = ['open', 'settled'] as const;

export function Reports() {
  const pilot = new URLSearchParams(useAddress('search')).get('pilot') ?? '';
  const [state, setState] = useState<(typeof STATES)[number]>('open');
  const list = usePages(`${state} ${pilot}`, async (after) => {
    const page = await read(reportList, `/reports${queryOf({ state, pilot, after })}`);
    openReports.set(page.open);
    return { items: page.reports, next: page.next };
  });
  return (
    <Section title="Reports" of={list}>
      <Choice
        legend="Show"
        options={STATES}
        value={state}
        label={(each) => (each === 'open' ? 'Open' : 'Settled')}
        onChange={setState}
      />
      {pilot && (
        <p class="admin-facts">
          {t('Only those about one player.')} <Link href="/admin/reports">Show all</Link>
        </p>
      )}
      <PagedList
        of={list}
        empty={state === 'open' ? 'The queue is empty.' : 'None is settled yet.'}
      >
        {(report) => <ReportCard key={report.id} report={report} list={list} />}
      </PagedList>
    </Section>
  );
}
