import { Hono } from 'hono';
import { newPilotId } from '../../api/codes.ts';
import { newGuestName } from '../../api/names.ts';
import { type NewPilot, newPilotRequest } from '../../api/pilots.ts';
import { addPilot, readProfile } from '../../store/pilots.ts';
import { hashToken, newToken } from '../../store/tokens.ts';
import { limitedBy } from '../address-limits.ts';
import { claimCode } from '../claim-code.ts';
import type { App } from '../env.ts';
import { secureRandom } from '../random.ts';
import { Refusal } from '../refusal.ts';
import { readBody, refuseOffensive } from '../requests.ts';
import { requirePilotId } from '../typed-codes.ts';

export const pilots = new Hono<App>();

pilots.post('/', limitedBy('NEW_PILOTS_PER_MINUTE'), async (c) => {
  const { name: chosen, bot } = readBody(c, newPilotRequest);
  refuseOffensive(chosen);
  const name = chosen ?? newGuestName(secureRandom);
  const token = newToken();
  const tokenHash = await hashToken(token);
  const id = await claimCode(newPilotId, (id) => addPilot(c.env.DB, { id, name, bot }, tokenHash));
  return c.json({ id, name, token } satisfies NewPilot, 201, { 'Cache-Control': 'no-store' });
});

pilots.get('/:id', async (c) => {
  const id = requirePilotId(c.req.param('id'));
  const profile = await readProfile(c.env.DB, id);
  if (!profile) throw new Refusal('pilot_not_found', `No pilot has the id ${id}.`);
  return c.json(profile);
});
