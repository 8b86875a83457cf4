import { WEAPONS } from '../../../shooter/figures.ts';
import './profile.css';
import type { ComponentChildren } from 'preact';
import * as z from 'zod';
import { ACHIEVEMENTS } from '../../../shooter/achievements.ts';
import type { PastRun, PilotProfile, PilotStats } from '../../api/pilots.ts';
import { Badge } from '../achievements/badge.tsx';
import { modeName } from '../game/modes.ts';
import { RunCells, RunHeadings, TableNote } from '../leaderboard/run-table.tsx';
import { Blocking, PilotActions } from '../social/pilot-actions.tsx';
import { Ship } from '../ui/avatar.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import { Figures } from '../ui/figures.tsx';
import { formatDuration, formatMoment, formatNumber } from '../ui/format.ts';
import { Keeping } from './account-actions.tsx';
import { CardEditor } from './card-editor.tsx';

const WEAPON_NAMES: Record<(typeof WEAPONS)[number], string> = {
  standard: 'Standard',
  spread: 'Spread',
  laser: 'Laser',
  missile: 'Missile',
  beam: 'Wave cannon',
  force: 'Force pod',
  bit: 'Bits',
};

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h2 class="caption">{title}</h2>
      {children}
    </section>
  );
}

export function Profile({ profile, yours }: { profile: PilotProfile; yours: boolean }) {
  const { stats, achievements, history } = profile;
  return (
    <>
      <Heading profile={profile} yours={yours} />
      <div class="profile-pair">
        <Section title="Lifetime">
          <Figures class="lifetime panel" figures={lifetime(stats)} />
        </Section>
        <Section title="Kills by weapon">
          <WeaponKills {...stats} />
        </Section>
      </div>
      <Section title={`Achievements · ${achievements.length} of ${ACHIEVEMENTS.length}`}>
        <ul class="badges panel">
          {ACHIEVEMENTS.map(({ name }, value) => (
            <Badge key={name} achievement={value} earned={achievements.includes(value)} />
          ))}
        </ul>
      </Section>
      <Section title="Recent matches">
        <div class="panel">
          {history.length > 0 ? (
            <History runs={history} pilotId={profile.id} />
          ) : (
            <TableNote>
              <p>
                {yours
                  ? 'No matches yet. Fly one, and its replay will be here.'
                  : 'No matches yet.'}
              </p>
            </TableNote>
          )}
        </div>
      </Section>
      {yours && (
        <Section title="Devices and data">
          <Keeping card={profile} />
        </Section>
      )}
    </>
  );
}

function Heading({ profile, yours }: { profile: PilotProfile; yours: boolean }) {
  const { id, name, skin, stats } = profile;
  const bests = {
    'Best score': formatNumber(stats.bestScore),
    'Best wave': formatNumber(Number(stats.bestWave)),
  };
  return (
    <div class="profile-head">
      <Ship skin={skin} seat={1} />
      <div>
        <p class="caption">Pilot {id}</p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {yours && (
          <DialogButton label="Edit name and ship" title="Your pilot" size="narrow">
            <CardEditor card={profile} />
          </DialogButton>
        )}
        {!yours && (
          <div class="profile-actions">
            <PilotActions pilotId={id} name={name} />
            <Blocking pilotId={id} name={name} />
          </div>
        )}
      </div>
      <Figures class="bests" figures={bests} />
    </div>
  );
}

function lifetime(stats: PilotStats) {
  const hours = Math.floor(stats.secondsFlown / 3600);
  const rest = formatDuration(stats.secondsFlown % 3600);
  return {
    Matches: formatNumber(stats.matches),
    'Time flown': hours > 0 ? `${hours}:${rest.padStart(5, '0')}` : rest,
    Kills: formatNumber(Number(stats.kills)),
    Deaths: formatNumber(Number(stats.deaths)),
    'Bosses beaten': formatNumber(Number(stats.bossKills)),
    'Total score': formatNumber(stats.totalScore),
  };
}

function WeaponKills(stats: PilotStats) {
  const weaponKills = z.record(z.enum(WEAPONS), z.number()).parse(stats.weaponKills);
  const most = Math.max(1, ...Object.values(weaponKills));
  return (
    <dl class="weapon-kills panel">
      {WEAPONS.map((weapon) => (
        <div key={weapon} style={{ '--share': weaponKills[weapon] / most }}>
          <dt>{WEAPON_NAMES[weapon]}</dt>
          <dd>{formatNumber(weaponKills[weapon])}</dd>
        </div>
      ))}
    </dl>
  );
}

function History({ runs, pilotId }: { runs: PastRun[]; pilotId: string }) {
  return (
    <table class="run-table">
      <RunHeadings>
        <th class="subject">Flown</th>
      </RunHeadings>
      <tbody>
        {runs.map((run) => (
          <tr key={run.matchId}>
            <th scope="row" class="subject">
              {formatMoment(run.finishedAt * 1000)} <span class="tag">{modeName(run.mode)}</span>{' '}
              {!run.ranked && <span class="tag">Unranked</span>}
            </th>
            <RunCells run={run} pilotId={pilotId} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
