import './profile.css';
import type { ComponentChildren } from 'preact';
import type { PastRun, PilotProfile, PilotStats } from '../../api/pilots.ts';
import { hasMode, skinCount } from '../../game/game.ts';
import { describeUnusual } from '../../game/options.ts';
import { Badge } from '../achievements/badge.tsx';
import { challengePath, Link } from '../browser/router.tsx';
import { modeName, page, parts } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { RunCells, RunHeadings, TableNote } from '../leaderboard/run-table.tsx';
import { ReportButton } from '../reports/report-button.tsx';
import { Blocking, PilotActions } from '../social/pilot-actions.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import { Figures } from '../ui/figures.tsx';
import { formatDuration, formatMoment, formatNumber } from '../ui/format.ts';
import { AccountActions } from './account-actions.tsx';
import { CardEditor } from './card-editor.tsx';

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h2 class="caption">{title}</h2>
      {children}
    </section>
  );
}

export function Profile({ profile, yours }: { profile: PilotProfile; yours: boolean }) {
  const { stats, bests = [], achievements, history } = profile;
  const { chart, totals } = parts.describeStats?.(stats) ?? {};
  const all = parts.achievements ?? [];
  return (
    <>
      <Heading profile={profile} yours={yours} />
      {bests.length > 1 && (
        <Section title="Best on each board">
          <Figures
            class="lifetime panel"
            figures={Object.fromEntries(
              bests.map((best) => [boardTitle(best), formatNumber(best.score)]),
            )}
          />
        </Section>
      )}
      <div class="profile-pair">
        <Section title="Lifetime">
          <Figures class="lifetime panel" figures={lifetime(stats, totals)} />
        </Section>
        {chart && (
          <Section title={chart.title}>
            <BarChart bars={chart.bars} />
          </Section>
        )}
      </div>
      {all.length > 0 && (
        <Section title={`Achievements · ${achievements.length} of ${all.length}`}>
          <ul class="badges panel">
            {all.map(({ name }, value) => (
              <Badge key={name} achievement={value} earned={achievements.includes(value)} />
            ))}
          </ul>
        </Section>
      )}
      <Section title="Recent matches">
        <div class="panel">
          {history.length > 0 ? (
            <History runs={history} pilotId={profile.id} />
          ) : (
            <TableNote>
              <p>
                {yours
                  ? t('No matches yet. Play one, and its replay will be here.')
                  : 'No matches yet.'}
              </p>
            </TableNote>
          )}
        </div>
      </Section>
      {yours && (
        <Section title="Devices and data">
          <AccountActions card={profile} />
        </Section>
      )}
    </>
  );
}

function Heading({ profile, yours }: { profile: PilotProfile; yours: boolean }) {
  const { id, name, skin, stats } = profile;
  const unplaced =
    page.game.lowerIsBetter && !profile.bests?.some(({ mode }) => hasMode(page.game, mode));
  const bests = {
    'Best score': unplaced ? '–' : formatNumber(stats.bestScore),
    ...parts.describeStats?.(stats).bests,
  };
  return (
    <div class="profile-head">
      <Avatar skin={skin} seat={1} />
      <div>
        <p class="caption">
          {t('Player')} {id}
        </p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {yours && (
          <DialogButton
            label={skinCount(page.game) > 1 ? t('Edit name and avatar') : 'Edit name'}
            title={t('Your player')}
            size="narrow"
          >
            <CardEditor card={profile} />
          </DialogButton>
        )}
        {!yours && (
          <div class="profile-actions">
            <PilotActions pilotId={id} name={name} />
            <Blocking pilotId={id} name={name} />
            <ReportButton about={{ kind: 'name', pilotId: id }} name={name} class="link" />
          </div>
        )}
      </div>
      <Figures class="bests" figures={bests} />
    </div>
  );
}

const boardTitle = ({ mode, options }: Pick<PastRun, 'mode' | 'options'>): string =>
  [modeName(mode), ...describeUnusual(page.game, mode, options)].join(' · ');

function lifetime(stats: PilotStats, totals?: Record<string, string>) {
  const hours = Math.floor(stats.secondsFlown / 3600);
  const rest = formatDuration(stats.secondsFlown % 3600);
  return {
    Matches: formatNumber(stats.matches),
    [t('Time played')]: hours > 0 ? `${hours}:${rest.padStart(5, '0')}` : rest,
    ...totals,
    'Total score': formatNumber(stats.totalScore),
  };
}

function BarChart({ bars }: { bars: Record<string, number> }) {
  const most = Math.max(1, ...Object.values(bars));
  return (
    <dl class="bar-chart panel">
      {Object.entries(bars).map(([label, value]) => (
        <div key={label} style={{ '--share': value / most }}>
          <dt>{label}</dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function History({ runs, pilotId }: { runs: PastRun[]; pilotId: string }) {
  return (
    <table class="run-table">
      <RunHeadings>
        <th class="subject">{t('Played')}</th>
      </RunHeadings>
      <tbody>
        {runs.map((run) => (
          <tr key={run.matchId}>
            <th scope="row" class="subject">
              {formatMoment(run.finishedAt * 1000)} <span class="tag">{boardTitle(run)}</span>{' '}
              {run.challenge && (
                <Link href={challengePath(run.challenge.id)}>
                  <bdi>{run.challenge.name}</bdi>
                </Link>
              )}{' '}
              {!run.ranked && <span class="tag">Unranked</span>}
            </th>
            <RunCells run={run} pilotId={pilotId} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
