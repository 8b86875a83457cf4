// Takes back what a run has made, however it ended, and says what stays.

import type { NewPilot } from '../../api/pilots.ts';
import { REPLAY_DAYS } from '../../api/replays.ts';
import { hasMatch, roomInfo } from '../../api/rooms.ts';
import { check, type Exam, pause } from './exam.ts';
import { counted, inapplicable, Problem } from './findings.ts';
import { errorIn, jsonIn, request } from './http.ts';

const TRIES = 3;
const RETRY_MS = 500;
/** After Ctrl-C, how long each of the three steps waits for a server that has gone. */
const STEP_MS = 6000;

/** Whether `attempt` came true, within a few tries and one step's time. */
async function succeeds(exam: Exam, attempt: () => Promise<boolean>): Promise<boolean> {
  const deadline = performance.now() + exam.plan.patienceMs;
  for (let tries = 1; !(await attempt().catch(() => false)); tries++) {
    if (tries === TRIES || performance.now() > deadline) return false;
    await pause(exam, RETRY_MS * tries);
  }
  return true;
}

/** Deleting a pilot also frees any seat that a dropped socket could not give up. */
const remove = (exam: Exam, { id, token }: NewPilot) =>
  succeeds(exam, async () => {
    const path = `/api/pilots/${encodeURIComponent(id)}`;
    const answer = await request(exam, path, { method: 'DELETE', token });
    // The answer to an earlier try may have been lost.
    return answer.status === 204 || errorIn(answer)?.code === 'unauthorized';
  });

const isVacated = (exam: Exam, code: string) =>
  succeeds(exam, async () => {
    const answer = await request(exam, `/api/rooms/${code}`);
    const room = jsonIn(answer, roomInfo);
    if (!room) return errorIn(answer)?.code === 'room_not_found';
    return room.players.length === 0 && !hasMatch(room.phase);
  });

async function failing<T>(items: T[], attempt: (item: T) => Promise<boolean>): Promise<T[]> {
  const done = await Promise.all(items.map(attempt));
  return items.filter((_, index) => !done[index]);
}

function leftovers({ rooms, matches, emptyRoomSeconds }: Exam['made']): string[] {
  const time = emptyRoomSeconds
    ? counted(Math.ceil(emptyRoomSeconds / 60), 'minute')
    : 'an hour, by default';
  return [
    rooms.length > 0 && `${counted(rooms.length, 'private room')}, unlisted, for ${time}`,
    matches.size > 0 &&
      `${counted(matches.size, 'unranked replay')}, on no board, for up to ${REPLAY_DAYS} days`,
  ].filter((line) => line !== false);
}

/** Gives what is left on the server. */
export async function tidyUp(stopped: Exam): Promise<string[]> {
  const { made, plan, signal } = stopped;
  const patienceMs = signal.aborted ? Math.min(STEP_MS, plan.patienceMs) : plan.patienceMs;
  const exam = { ...stopped, signal: new AbortController().signal, plan: { ...plan, patienceMs } };
  const left = leftovers(made);
  for (const client of made.clients) client.leave();
  await check(exam, 'tidy up', async () => {
    if (made.pilots.length === 0) throw inapplicable('Nothing was made.');
    const stayed = await failing(made.pilots.slice(1), (pilot) => remove(exam, pilot));
    // A private server shows its rooms only to a pilot, so the first one goes last.
    const busy = await failing(made.rooms, (code) => isVacated(exam, code));
    stayed.push(...(await failing(made.pilots.slice(0, 1), (pilot) => remove(exam, pilot))));
    if (stayed.length + busy.length === 0) {
      return `${counted(made.pilots.length, 'pilot')} deleted. No seat is taken, and no match runs.`;
    }
    const unsure = [
      ...stayed.map(({ id }) => `the bot pilot ${id}, on no board, for good`),
      ...busy.map((code) => `perhaps a seat or a match in ${code}, for 15 minutes by default`),
    ];
    left.push(...unsure);
    const detail = `${counted(stayed.length, 'pilot')} could not be deleted, and ${counted(busy.length, 'room')} not seen to be empty.`;
    throw new Problem(detail, {
      cause: 'The server stopped answering, or PILOT_CHANGES_PER_MINUTE is used up.',
      remedy: 'The pilots do no harm. `edgewing admin close ROOM` ends a match at once.',
    });
  });
  for (const socket of made.sockets) socket.terminate();
  return left;
}
