import { Hono } from 'hono';
import { expect, test, vi } from 'vitest';
import { addPilot } from '../../src/kit/store/pilots/pilots.ts';
import { hashToken, newToken } from '../../src/kit/store/pilots/tokens.ts';
import { gated } from '../../src/kit/worker/http/private-gate.ts';
import { optionalPilot } from '../../src/kit/worker/http/requests.ts';
import { route } from '../../src/kit/worker/http/route.ts';
import { openStore } from './support.ts';

test("a private server's gate and its route look a token up once, and afresh for each request", async () => {
  const { db } = await openStore();
  const token = newToken();
  await addPilot(db, { id: 'ABCDEFGH', name: 'Ada', bot: false }, await hashToken(token));
  const whoAmI = route('GET', '/', {
    name: 'whoAmI',
    summary: 'Name the caller',
    token: 'optional',
    handle: async (c) => c.json(await optionalPilot(c.req, c.env.DB)),
  });
  const app = new Hono().get('/', gated(whoAmI));
  const prepare = vi.spyOn(db, 'prepare');
  const headers = { Authorization: `Bearer ${token}` };
  for (const requests of [1, 2]) {
    const response = await app.request('/', { headers }, { DB: db, JOIN_CODE: 'blue otter' });
    expect(await response.json()).toMatchObject({ name: 'Ada' });
    expect(prepare).toHaveBeenCalledTimes(requests);
  }
});
