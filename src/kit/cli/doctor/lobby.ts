// A lobby that is timed, left alone until it hibernates, and woken.
import { roomDiagnostics } from '../../api/diagnostics.ts';
import { OBJECTS, SLOW_LINK } from './advice.ts';
import { cameTrue, check, type Exam } from './exam.ts';
import { counted, inWords, Problem, skipped, spreadOf } from './findings.ts';
import { getDiagnostics, noDiagnostics } from './http.ts';
import { type Seat, seatCrew } from './seat.ts';

const ROUND_TRIPS = 7;

async function timeRoundTrip({ figures, plan }: Exam, host: Seat): Promise<string> {
  const samples = [];
  while (samples.length < ROUND_TRIPS) samples.push(await host.roundTrip());
  figures.roundTripMs = spreadOf(samples);
  const detail = `To a room and back: ${inWords(figures.roundTripMs)}.`;
  if (figures.roundTripMs.median > plan.maxRoundTripMs) throw new Problem(detail, SLOW_LINK);
  return detail;
}

const seating = ({ view }: Seat) =>
  view.room?.seats
    .map(({ playerId, pilotId, host, away }) => [playerId, pilotId, host, away])
    .join();

/** A change by the host must reach everyone, on the sockets and in the seats that they had. */
async function confirmSeats(crew: [Seat, ...Seat[]], before: string | undefined): Promise<void> {
  crew[0].client.send({ type: 'SetReady', payload: { ready: true } });
  for (const seat of crew) {
    await seat.until('the woken room', () => seat.view.room?.seats.some(({ ready }) => ready));
    if (seating(seat) === before) continue;
    throw new Problem('The woken room had lost a seat, or took its pilot to be away.', {
      cause: 'The keep-alives, which are text frames, did not reach Cloudflare.',
      remedy: 'Have any proxy pass text frames on as they are.',
    });
  }
}

async function hibernate(exam: Exam, code: string, crew: [Seat, ...Seat[]]): Promise<string> {
  const [host] = crew;
  const ask = () => getDiagnostics(exam, `/rooms/${code}`, roomDiagnostics);
  await host.until('everyone to be seated', () => host.view.room?.seats.length === crew.length);
  const seats = seating(host);
  const before = await ask();
  for (const quietMs of exam.plan.quietMs) {
    exam.progress(`Leaving a lobby alone for ${quietMs / 1000} s, so that it hibernates.`);
    const fault = () => crew.find(({ link }) => link.fault)?.link.fault;
    await cameTrue(exam, fault, quietMs);
    const dropped = fault();
    if (dropped) throw new Problem(`While idle: ${dropped.message}`, dropped.advice);
    const wakeMs = Math.round(await host.roundTrip());
    const after = await ask();
    if (after && after.loadedAtMs === before?.loadedAtMs) continue;
    await confirmSeats(crew, seats);
    if (!after) throw noDiagnostics('whether the lobby hibernated, though it kept its seats');
    if (after.restoredSockets < crew.length) {
      throw new Problem('The room woke without all of its sockets.', OBJECTS);
    }
    exam.figures.coldStartMs.wake = wakeMs;
    const kept = `${counted(after.restoredSockets, 'socket')} and ${counted(crew.length, 'seat')}`;
    const slow = after.seesBacklog ? 'can' : 'cannot';
    return `The lobby left memory, and woke with its ${kept}. This runtime ${slow} tell a slow reader.`;
  }
  throw new Problem('The idle lobby stayed in memory, so it may be billed while nobody plays.', {
    cause: 'Something keeps waking it, or an attached log or debugger keeps it loaded.',
    remedy: 'Stop `wrangler tail` and any debugger, and put JOIN_DEADLINE_SECONDS back to 10.',
  });
}

export async function checkLobby(exam: Exam, code: string): Promise<void> {
  let crew: [Seat, ...Seat[]] | undefined;
  await check(exam, 'round trip', async () => {
    // The page's own stream.
    crew = await seatCrew(exam, code, 'relay');
    return timeRoundTrip(exam, crew[0]);
  });
  await check(exam, 'hibernation', () => {
    if (!crew) throw skipped('Nobody could take a seat.');
    return hibernate(exam, code, crew);
  });
}
