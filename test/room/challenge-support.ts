// A room for a challenge, on the real store.
import { pinnedOptions, pinnedTo } from '../../src/kit/api/rooms.ts';
import { defaultMode } from '../../src/kit/game/game.ts';
import { withOptions } from '../../src/kit/game/options.ts';
import { FakeClock } from '../sim/clock.ts';
import { createRig } from '../sim/rig.ts';
import { withRealSql } from '../sim/sql-database.ts';

const { newChallenge, storeChallenge } = await import(
  '../../src/kit/store/challenges/challenges.ts'
);

export const START = Math.floor(new FakeClock().now / 1000);
export const SEED = 0xfeedbeef;

/** Gives `run` a rig whose room flies a challenge of those terms. `room` is its other settings. */
export function withChallenge(game, { room = {}, ...changes }, run) {
  const mode = changes.mode ?? defaultMode(game);
  const draft = {
    id: 'cup',
    name: 'The Cup',
    mode,
    ...withOptions(game, mode),
    seed: SEED,
    opensAt: START - 60,
    closesAt: null,
    attempts: null,
    ...changes,
  };
  return withRealSql(async (newDatabase) => {
    const terms = newChallenge(game, draft);
    const options = { ...pinnedOptions(pinnedTo(terms)), ...room };
    const rig = createRig({ game, options, newDatabase });
    const { clock, database, host } = rig;
    const sql = async (text, ...values) =>
      (
        await database.db
          .prepare(text)
          .bind(...values)
          .all()
      ).results;
    const store = (each) =>
      sql(storeChallenge('true', 'true'), JSON.stringify({ ...each, daily: false }));
    await store(terms);
    await run({
      ...rig,
      terms,
      sql,
      change: (other, under = game) => store(newChallenge(under, { ...draft, ...other })),
      attempts: async ({ pilot }) =>
        (await sql('SELECT 1 FROM attempts WHERE pilot_id = ?', pilot.id)).length,
      /** As a start in another room would. */
      spendElsewhere: ({ id }) =>
        sql('INSERT INTO attempts VALUES (?, ?, ?)', id, terms.key, 'ELSEWHERE'),
      /** Everyone leaves, which ends the match. Gives its runs as they were last reported. */
      async finish(crew) {
        const { matchId } = crew[0].state;
        for (const thin of crew) thin.send('LeaveRoom');
        const reports = () => database.reports.filter((report) => report.matchId === matchId);
        await clock.until(() => reports().some(({ final }) => final));
        await clock.run(200);
        return crew.map(({ pilot }) => database.runs.get(`${matchId} ${pilot.id}`));
      },
    });
    if (host.errors.length > 0) throw host.errors[0];
  });
}

export const termsFor = (thin) => thin.last('RoomChallenge');
export const noticeFor = (thin) => thin.last('Notice')?.text;
