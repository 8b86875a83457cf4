// Calls to pilots' objects. Each follows a change that is already stored, so none of them fails.
import type { News } from '../social/ports.ts';
import type { Env } from './env.ts';
import { log } from './log.ts';

import { pilotAt } from './objects.ts';

const logFailure = (error: unknown) => log('pilot_call_failed', { error: String(error) });

export const tell = (env: Env, id: string, news: News): Promise<void> =>
  pilotAt(env, id).hear(id, news).catch(logFailure);

export const closeStaleSockets = (env: Env, id: string): Promise<void> =>
  pilotAt(env, id).recheckTokens(id).catch(logFailure);

export async function announceDeletion(env: Env, id: string, contacts: string[]): Promise<void> {
  await Promise.all([
    pilotAt(env, id).forget(id).catch(logFailure),
    ...contacts.map((contact) => tell(env, contact, { is: 'change', from: id })),
  ]);
}
