import {
  adminLog,
  banList,
  bansQuery,
  changedWords,
  dismissedReport,
  logQuery,
  MAX_WORDS,
  noticeRequest,
  pilotList,
  pilotSearchQuery,
  reportList,
  reportsQuery,
  sentNotice,
  wordList,
  wordsRequest,
} from '../../api/moderation.ts';
import { foldTyped } from '../../api/text/fold.ts';
import { bareValue } from '../../api/text/pasted.ts';
import { readLog } from '../../store/oversight/admin-log.ts';
import { listBans, searchPilots } from '../../store/oversight/pilot-lists.ts';
import { dismissReport, listReports } from '../../store/oversight/reports.ts';
import { addWords, listWords, removeWords } from '../../store/oversight/words.ts';
import { Refusal } from '../http/refusal.ts';
import { type Route, route } from '../http/route.ts';
import { requirePilotId } from '../http/typed-codes.ts';
import { logAdminAction } from '../platform/admin-log.ts';
import type { Env } from '../platform/env.ts';
import { askRooms } from '../platform/notify.ts';
import { directoryOf, roomAt } from '../platform/stubs.ts';

const PAGED = "Send an answer's `next` as `after` for the page that follows.";

/** Room for a link with a tracker's parameters. */
const MAX_SEARCH_LENGTH = 500;

/** The log counts all the words of a change, and names this many. */
const WORDS_LOGGED = 100;

function requireVisible(words: string[]): string[] {
  if (words.every((word) => foldTyped(word) !== '')) return words;
  throw new Refusal('invalid_request', 'Each word must have at least one visible character.');
}

async function logWords(env: Env, event: `admin_${string}`, words: string[]): Promise<void> {
  if (words.length === 0) return;
  await logAdminAction(
    env,
    event,
    { count: words.length },
    { words: words.slice(0, WORDS_LOGGED).join(', ') },
  );
}

/** The router puts `adminGate` in front of these. */
export const moderationRoutes = (): Route[] => [
  route('GET', '/api/admin/reports', {
    name: 'listReports',
    summary: 'List reports, newest first',
    description: `\`pilot\` keeps those about one pilot. ${PAGED}`,
    token: 'admin',
    query: reportsQuery,
    answer: reportList,
    errors: ['pilot_not_found'],
    async handle(c, { query, reply }) {
      const { pilot, ...page } = query();
      const asked = { ...page, pilot: pilot && requirePilotId(pilot) };
      return reply(await listReports(c.env.DB, asked, Date.now()));
    },
  }),

  route('DELETE', '/api/admin/reports/:reportId', {
    name: 'dismissReport',
    summary: 'Take a report out of the queue, and do nothing to its pilot',
    token: 'admin',
    answer: dismissedReport,
    errors: ['report_not_found'],
    async handle(c, { reply }) {
      const typed = bareValue(c.req.param('reportId')).replace(/^#/, '');
      if (!/^\d{1,15}$/.test(typed)) {
        throw new Refusal('invalid_request', "A report's id must be a whole number.");
      }
      const dismissed = await dismissReport(c.env.DB, Number(typed), Date.now());
      if (!dismissed) {
        const why = `No open report has the id ${typed}. It may have been settled, or have expired.`;
        throw new Refusal('report_not_found', why);
      }
      const { id: report, pilotId } = dismissed;
      await logAdminAction(c.env, 'admin_dismissed_report', { report, pilotId });
      return reply(dismissed);
    },
  }),

  route('GET', '/api/admin/pilots', {
    name: 'searchPilots',
    summary: 'Find pilots by part of a name, an id or a link',
    description: `On a large server a page may be empty and still have a \`next\`. ${PAGED}`,
    token: 'admin',
    query: pilotSearchQuery,
    answer: pilotList,
    async handle(c, { query, reply }) {
      // The tidied query has lost the symbols at its ends, which may be all of a name.
      const typed = c.req.query('q') ?? '';
      if (typed.length > MAX_SEARCH_LENGTH || foldTyped(typed) === '') {
        const rule = `The q must be part of a name, an id or a link, of up to ${MAX_SEARCH_LENGTH} characters.`;
        throw new Refusal('invalid_request', rule);
      }
      return reply(await searchPilots(c.env.DB, typed, query().after, Date.now()));
    },
  }),

  route('GET', '/api/admin/bans', {
    name: 'listBans',
    summary: 'List the bans in force, newest first',
    description: PAGED,
    token: 'admin',
    query: bansQuery,
    answer: banList,
    handle: async (c, { query, reply }) =>
      reply(await listBans(c.env.DB, query().after, Date.now())),
  }),

  route('GET', '/api/admin/words', {
    name: 'listWords',
    summary: 'List the words added to the name filter',
    token: 'admin',
    answer: wordList,
    handle: async (c, { reply }) => reply({ words: await listWords(c.env.DB) }),
  }),

  route('PUT', '/api/admin/words', {
    name: 'addWords',
    summary: 'Add words to the name filter',
    description: 'Those already listed stay.',
    token: 'admin',
    body: wordsRequest,
    answer: changedWords,
    async handle(c, { body, reply }) {
      const result = await addWords(c.env.DB, requireVisible(body().words));
      if (!result) {
        const why = `The filter takes at most ${MAX_WORDS} words, so none of these was added.`;
        throw new Refusal('invalid_request', why);
      }
      await logWords(c.env, 'admin_added_words', result.changed);
      return reply(result);
    },
  }),

  route('DELETE', '/api/admin/words', {
    name: 'removeWords',
    summary: 'Remove words that were added to the name filter',
    token: 'admin',
    body: wordsRequest,
    answer: changedWords,
    async handle(c, { body, reply }) {
      const result = await removeWords(c.env.DB, requireVisible(body().words));
      await logWords(c.env, 'admin_removed_words', result.changed);
      return reply(result);
    },
  }),

  route('GET', '/api/admin/log', {
    name: 'readAdminLog',
    summary: 'List what the operator has changed, newest first',
    description: PAGED,
    token: 'admin',
    query: logQuery,
    answer: adminLog,
    handle: async (c, { query, reply }) => reply(await readLog(c.env.DB, query().after)),
  }),

  route('POST', '/api/admin/notice', {
    name: 'sendNotice',
    summary: 'Show a notice in every live room',
    token: 'admin',
    body: noticeRequest,
    answer: sentNotice,
    async handle({ env }, { body, reply }) {
      const { text } = body();
      const show = async (code: string) => ((await roomAt(env, code).announce(text)) ? code : null);
      const { answers: rooms, unanswered } = await askRooms(
        await directoryOf(env).liveRooms(),
        show,
      );
      await logAdminAction(env, 'admin_sent_notice', { rooms: rooms.length }, { text });
      return reply({ rooms, unanswered });
    },
  }),
];
