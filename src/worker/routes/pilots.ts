import { Hono } from 'hono';
import { newPilotId, normalisePilotId, PILOT_ID_LENGTH } from '../../api/codes.ts';
import { newGuestName } from '../../api/names.ts';
import { type NewPilot, newPilotRequest } from '../../api/pilots.ts';
import { addPilot, readProfile } from '../../store/pilots.ts';
import { hashToken, newToken } from '../../store/tokens.ts';
import { claimCode } from '../claim-code.ts';
import type { Env } from '../env.ts';
import { secureRandom } from '../random.ts';
import { Refusal } from '../refusal.ts';
import { readBody, refuseOffensive } from '../requests.ts';

export const pilots = new Hono<{ Bindings: Env }>();

pilots.post('/', async (c) => {
  const { name: chosen, bot } = await readBody(c.req, newPilotRequest);
  refuseOffensive(chosen);
  const name = chosen ?? newGuestName(secureRandom);
  const token = newToken();
  const tokenHash = await hashToken(token);
  const id = await claimCode(newPilotId, (id) => addPilot(c.env.DB, { id, name, bot }, tokenHash));
  return c.json({ id, name, token } satisfies NewPilot, 201, { 'Cache-Control': 'no-store' });
});

pilots.get('/:id', async (c) => {
  const id = normalisePilotId(c.req.param('id'));
  if (!id) {
    const rule = `A pilot id has ${PILOT_ID_LENGTH} letters and digits, never 0, 1, I, L or O.`;
    throw new Refusal('pilot_not_found', rule);
  }
  const profile = await readProfile(c.env.DB, id);
  if (!profile) throw new Refusal('pilot_not_found', `No pilot has the id ${id}.`);
  return c.json(profile);
});
