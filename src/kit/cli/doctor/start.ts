// Starting matches side by side, or in turns on a server that has slots for only some of them.
import { MATCH_CAPS } from '../../api/limits.ts';
import { OBJECTS, OTHER_GAME } from './advice.ts';
import { cameTrue, type Exam, pause } from './exam.ts';
import { Problem } from './findings.ts';
import type { Seat } from './seat.ts';

/** Time for another room's grant, or its release, to arrive. */
const SETTLE_MS = 1000;

/** The slots that this run's own matches hold, and have given back. */
export interface Slots {
  held: number;
  freed: number;
}

/** Gives the room's refusal, if there is one. */
async function tryToStart(host: Seat): Promise<string | undefined> {
  const { notice } = host.view;
  host.client.send({ type: 'StartGame', payload: {} });
  await host.until('the match to start', () => host.matchId || host.view.notice !== notice);
  return host.matchId ? undefined : host.view.notice?.text;
}

export async function startMatch(exam: Exam, [host, ...others]: [Seat, ...Seat[]], slots: Slots) {
  for (const { client } of others) client.send({ type: 'SetReady', payload: { ready: true } });
  const ready = () => host.view.room?.seats.filter((seat) => seat.ready).length;
  await host.until('the others to be ready', () => ready() === others.length);
  for (;;) {
    const { freed } = slots;
    const refusal = await tryToStart(host);
    if (refusal === undefined) return;
    const detail = `The match did not start: ${refusal}.`;
    const [cap] = Object.entries(MATCH_CAPS).find(([, text]) => text === refusal) ?? [];
    if (!cap) throw new Problem(detail, refusal.startsWith('A match needs') ? OTHER_GAME : OBJECTS);
    await pause(exam, SETTLE_MS);
    await cameTrue(exam, () => slots.held === 0 || slots.freed > freed, exam.plan.deadlineMs);
    if (slots.freed === freed) {
      throw new Problem(detail, {
        cause: `${cap} is 0, or that many matches are running.`,
        remedy: `Raise ${cap}, or try when fewer are playing.`,
      });
    }
    await pause(exam, SETTLE_MS);
  }
}
