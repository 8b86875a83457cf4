// One run of the doctor: the order of its checks, and its report.
import { setMaxListeners } from 'node:events';
import { SLOW_LINK } from './advice.ts';
import { check, type Exam, PLAN, type Subject } from './exam.ts';
import { type Figures, type Finding, Problem, type Report, skipped } from './findings.ts';
import { checkHealth } from './health.ts';
import { checkLobby } from './lobby.ts';
import { checkMatches } from './matches.ts';
import { checkPages } from './pages.ts';
import { checkPlatform } from './platform.ts';
import { checkInvite, checkLists, makePilots, openRoom } from './setup.ts';
import { checkSocial } from './social.ts';
import { tidyUp } from './tidy.ts';

function judgeColdStarts({ figures, plan }: Exam): string {
  const { firstRequest = 0, laterRequest, newRoom = 0, wake } = figures.coldStartMs;
  const woken = wake === undefined ? '' : `, waking a lobby ${wake} ms`;
  const detail = `First request ${firstRequest} ms (then ${laterRequest} ms), a new room ${newRoom} ms${woken}.`;
  // The first request is not judged, since it may have had to look up the name and migrate D1.
  if (Math.max(newRoom, wake ?? 0) <= plan.maxColdStartMs) return detail;
  throw new Problem(detail, SLOW_LINK);
}

/** Says that the run ends early, and what it therefore leaves out. */
const skipTheRest = (exam: Exam, what: string) =>
  check(exam, 'the rest', () => {
    throw skipped(`Not checked, until the above is mended: ${what}.`);
  });

const IN_ROOMS = 'invites, matches, alarms, replays, hibernation and the social socket';

async function checkEverything(exam: Exam): Promise<unknown> {
  const health = await checkHealth(exam);
  if (!health) return skipTheRest(exam, `pages, assets, settings, ${IN_ROOMS}`);
  // Before anything is timed, since the downloads could fill a slow link.
  await checkPages(exam);
  if (!health.checks.database || !(await check(exam, 'pilots', () => makePilots(exam)))) {
    return skipTheRest(exam, `settings, ${IN_ROOMS}`);
  }
  await Promise.all([checkPlatform(exam), check(exam, 'lists', () => checkLists(exam))]);
  let lobby: Awaited<ReturnType<typeof openRoom>> | undefined;
  await check(exam, 'invites', async () => {
    lobby = await openRoom(exam);
    exam.figures.coldStartMs.newRoom = lobby.ms;
    return checkInvite(exam, lobby);
  });
  if (!lobby) return skipTheRest(exam, IN_ROOMS.replace('invites, ', ''));
  await Promise.all([
    checkLobby(exam, lobby.code),
    checkMatches(exam),
    check(exam, 'social', () => checkSocial(exam)),
  ]);
  return check(exam, 'cold starts', () => judgeColdStarts(exam));
}

export interface Listener extends Pick<Exam, 'report' | 'progress'> {
  /** Ends the run early. It still tidies up. */
  readonly stop: AbortSignal;
}

export async function examine(
  subject: Subject,
  { stop, report, progress }: Listener,
  plan = PLAN,
  run: (exam: Exam) => Promise<unknown> = checkEverything,
): Promise<Report> {
  const startedAt = performance.now();
  const checks: Finding[] = [];
  const figures: Figures = { streams: {}, coldStartMs: {} };
  const overdue = new AbortController();
  const deadline = setTimeout(() => overdue.abort(), plan.deadlineMs);
  const signal = AbortSignal.any([stop, overdue.signal]);
  // Every seat of every room may be waiting on it at once.
  setMaxListeners(0, signal);
  const exam: Exam = {
    ...subject,
    plan,
    signal,
    figures,
    progress,
    report(finding) {
      checks.push(finding);
      report(finding);
    },
    made: { pilots: [], rooms: [], matches: new Set(), clients: [], sockets: [] },
  };
  let left: string[];
  try {
    await run(exam);
  } finally {
    clearTimeout(deadline);
    if (overdue.signal.aborted) {
      const detail = `The checks were not done in ${plan.deadlineMs / 1000} s.`;
      exam.report({ check: 'time', status: 'failed', detail, ...SLOW_LINK });
    }
    left = await tidyUp(exam);
  }
  const isWell = checks.every(({ status }) => status === 'passed' || status === 'inapplicable');
  return {
    url: subject.origin,
    ok: isWell && !stop.aborted,
    interrupted: stop.aborted,
    seconds: Math.round((performance.now() - startedAt) / 1000),
    checks,
    figures,
    left,
  };
}
