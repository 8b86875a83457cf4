// Calls to many rooms at once, each of which is safe to repeat.
import type { PilotChange } from '../../room/state/ports.ts';
import type { Env } from './env.ts';
import { log } from './log.ts';
import { retried } from './retried.ts';
import { roomAt } from './stubs.ts';

/** Asks each room at once, so that one stuck room does not hide the rest. A null is left out. */
export async function askRooms<Answer>(
  codes: string[],
  ask: (code: string) => Promise<Answer | null>,
) {
  const answers: Answer[] = [];
  const unanswered: string[] = [];
  const askOne = (room: string) =>
    retried(() => ask(room)).catch((error) => {
      log('room_check_failed', { room, error: String(error) });
      unanswered.push(room);
      return null;
    });
  for (const answer of await Promise.all([...new Set(codes)].sort().map(askOne))) {
    if (answer !== null) answers.push(answer);
  }
  return { answers, unanswered };
}

export async function tellRooms(env: Env, codes: string[], pilotId: string, change: PilotChange) {
  await askRooms(codes, async (code) => roomAt(env, code).updatePilot(pilotId, change));
}
