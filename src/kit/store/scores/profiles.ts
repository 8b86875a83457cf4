// What a pilot has done: lifetime totals, achievements and recent matches.

import { earnedInLifetime } from '../../../shooter/achievements.ts';
import { WEAPONS } from '../../../shooter/figures.ts';
import {
  HISTORY_LENGTH,
  type PastRun,
  type PilotCard,
  type PilotProfile,
  pilotProfile,
} from '../../api/pilots.ts';
import type { MatchReport } from '../../room/state/results.ts';
import { migrate } from '../database/migrate.ts';

const killsWith = (list: string, weapon: number) => `coalesce(${list} ->> ${weapon}, 0)`;
const byWeapon = (kills: (weapon: number) => string) =>
  `json_array(${WEAPONS.map((_, weapon) => kills(weapon)).join(', ')})`;
const gained = (field: string, column = field) =>
  `(value ->> '${field}') - coalesce(old.${column}, 0)`;

/** SQL for whether the operator has removed a run. Each argument is SQL too. */
export const isRemoved = (pilotId: string, matchId: string) => `EXISTS (
  SELECT 1 FROM removed_scores AS removed
  WHERE removed.pilot_id = ${pilotId} AND removed.match_id = ${matchId})`;

/**
 * Adds what each run of the report in ?1 has gained since it was last stored, so this must come
 * before the statement that stores it, in the same transaction.
 */
export const ADD_TO_CAREERS = `
  INSERT INTO careers
  SELECT pilots.id, old.tick IS NULL, ${gained('kills')}, ${gained('deaths')},
    ${gained('bossKills', 'boss_kills')}, ${gained('duration')}, ${gained('score')},
    value ->> 'score', value ->> 'wave',
    ${byWeapon((n) => `${killsWith(`value -> 'weaponKills'`, n)} - ${killsWith('old.weapon_kills', n)}`)},
    ?1 ->> 'matchId'
  FROM json_each(?1, '$.runs') CROSS JOIN pilots ON pilots.id = value ->> 'pilotId'
  LEFT JOIN runs AS old ON old.pilot_id = pilots.id AND old.match_id = ?1 ->> 'matchId'
  WHERE (old.tick IS NULL OR old.tick < ?1 ->> 'tick')
    AND NOT ${isRemoved('pilots.id', `?1 ->> 'matchId'`)}
  ON CONFLICT DO UPDATE SET
    matches = matches + excluded.matches,
    kills = kills + excluded.kills,
    deaths = deaths + excluded.deaths,
    boss_kills = boss_kills + excluded.boss_kills,
    seconds_flown = seconds_flown + excluded.seconds_flown,
    total_score = total_score + excluded.total_score,
    best_score = max(best_score, excluded.best_score),
    best_wave = max(best_wave, excluded.best_wave),
    weapon_kills =
      ${byWeapon((n) => `${killsWith('weapon_kills', n)} + ${killsWith('excluded.weapon_kills', n)}`)},
    last_match_id = excluded.last_match_id`;

/** Works out the career of the pilot in ?1 afresh, since a best cannot be subtracted. */
export const RECOUNT_CAREER = [
  'DELETE FROM careers WHERE pilot_id = ?1',
  `INSERT INTO careers
   SELECT pilot_id, count(*), sum(kills), sum(deaths), sum(boss_kills), sum(duration), sum(score),
     max(score), max(wave), ${byWeapon((n) => `sum(${killsWith('weapon_kills', n)})`)}, ''
   FROM runs WHERE pilot_id = ?1 AND NOT ${isRemoved('?1', 'runs.match_id')} GROUP BY pilot_id`,
];

// These three take a match's id in ?1, and JSON with a key for each pilot in ?2.
const OF_MATCH = 'pilot_id IN (SELECT key FROM json_each(?2))';
const CAREERS_JUST_RAISED = `
  SELECT pilot_id AS pilotId, kills, matches, weapon_kills AS weaponKills FROM careers
  WHERE ${OF_MATCH} AND last_match_id = ?1`;
const AWARD = `
  INSERT OR IGNORE INTO achievements
  SELECT pilots.id, earned.value, ?1 FROM json_each(?2) AS each
  CROSS JOIN pilots ON pilots.id = each.key CROSS JOIN json_each(each.value) AS earned`;
const AWARDED = `
  SELECT pilot_id AS pilotId, achievement FROM achievements
  WHERE ${OF_MATCH} AND match_id = ?1 ORDER BY pilot_id, achievement`;

interface Career {
  pilotId: string;
  kills: number;
  matches: number;
  weaponKills: string;
}

/**
 * Awards what the stored runs of a report have earned, and gives a way to ask what this match was
 * the first to earn for a pilot. It is safe to repeat, so a retried report makes up for a failure.
 */
export async function awardAchievements(db: D1Database, { matchId, runs }: MatchReport) {
  if (runs.length === 0) return () => [];
  const earned = Object.fromEntries(runs.map((run) => [run.pilotId, [...run.achievements]]));
  const ask = (sql: string) => db.prepare(sql).bind(matchId, JSON.stringify(earned));
  for (const career of (await ask(CAREERS_JUST_RAISED).all<Career>()).results) {
    const weaponKills: number[] = JSON.parse(career.weaponKills);
    earned[career.pilotId]?.push(...earnedInLifetime({ ...career, weaponKills }));
  }
  const answers = await db.batch<{ pilotId: string; achievement: number }>(
    [AWARD, AWARDED].map(ask),
  );
  const awarded = answers.at(-1)?.results ?? [];
  return (pilotId: string) =>
    awarded.filter((row) => row.pilotId === pilotId).map((row) => row.achievement);
}

const STAT_COLUMNS = {
  matches: 'matches',
  kills: 'kills',
  deaths: 'deaths',
  bossKills: 'boss_kills',
  secondsFlown: 'seconds_flown',
  totalScore: 'total_score',
  bestScore: 'best_score',
  bestWave: 'best_wave',
};

/** A pilot who has not flown has no career, and so zeros. */
const SUMMARY = `
  SELECT id, name, skin,
    json_object(
      ${Object.entries(STAT_COLUMNS).map(([stat, column]) => `'${stat}', coalesce(${column}, 0)`)},
      'weaponKills',
      json_object(${WEAPONS.map((weapon, n) => `'${weapon}', ${killsWith('weapon_kills', n)}`)})
    ) AS stats,
    (SELECT json_group_array(achievement) FROM achievements WHERE pilot_id = ?1) AS achievements
  FROM pilots LEFT JOIN careers ON pilot_id = id WHERE id = ?1`;

const HISTORY = `
  SELECT match_id AS matchId, mode, score, wave, kills, deaths, duration, players, ranked,
    finished_at / 1000 AS finishedAt,
    EXISTS (SELECT 1 FROM replays WHERE replays.match_id = runs.match_id) AS hasReplay
  FROM runs WHERE pilot_id = ? ORDER BY finished_at DESC, match_id LIMIT ${HISTORY_LENGTH}`;

type SummaryRow = PilotCard & { stats: string; achievements: string };
type HistoryRow = Omit<PastRun, 'ranked' | 'hasReplay'> & { ranked: number; hasReplay: number };

export async function readProfile(db: D1Database, id: string): Promise<PilotProfile | null> {
  await migrate(db);
  const [summary, history] = await Promise.all([
    db.prepare(SUMMARY).bind(id).first<SummaryRow>(),
    db.prepare(HISTORY).bind(id).all<HistoryRow>(),
  ]);
  if (!summary) return null;
  return pilotProfile.parse({
    ...summary,
    stats: JSON.parse(summary.stats),
    achievements: JSON.parse(summary.achievements),
    history: history.results.map((run) => ({
      ...run,
      ranked: run.ranked === 1,
      hasReplay: run.hasReplay === 1,
    })),
  });
}
