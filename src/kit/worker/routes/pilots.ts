import { type Context, Hono } from 'hono';
import { shooter } from '../../../shooter/game.ts';
import {
  type CheckedIn,
  checkInRequest,
  type NewPilot,
  type NewRecoveryCode,
  newPilotRequest,
  type PilotCard,
  pilotChanges,
  type RecoveredPilot,
  type ReplacedToken,
  recoverRequest,
} from '../../api/pilots.ts';
import { drawRecoveryCode, inGroups, newPilotId } from '../../api/text/codes.ts';
import { newGuestName } from '../../api/text/names.ts';
import {
  addPilot,
  changePilot,
  deletePilot,
  findCard,
  recoverPilot,
  replaceToken,
  setRecoveryCode,
} from '../../store/pilots/pilots.ts';
import { hashToken, newToken } from '../../store/pilots/tokens.ts';
import { readProfile } from '../../store/scores/profiles.ts';
import { onlineContacts, pilotExists } from '../../store/social/friends.ts';
import { limitedBy } from '../http/address-limits.ts';
import { claimCode } from '../http/claim-code.ts';
import { clearPilotCookie, readPilotCookie, setPilotCookie } from '../http/pilot-cookie.ts';
import { noSuchPilot, pilotBanned, Refusal } from '../http/refusal.ts';
import {
  readBody,
  refuseOffensive,
  requirePilot,
  requireToken,
  requireTokenHash,
  requireUpgrade,
  unknownToken,
} from '../http/requests.ts';
import { requirePilotId } from '../http/typed-codes.ts';
import type { App } from '../platform/env.ts';
import {
  announceCard,
  announceDeletion,
  announceEndedTokens,
  announceRename,
} from '../platform/pilot-calls.ts';
import { secureRandom } from '../platform/random.ts';
import { pilotAt } from '../platform/stubs.ts';

const SECRET = { 'Cache-Control': 'no-store' };

/** Makes a change to the pilot in the address, if the request has that pilot's token. */
async function asSelf(
  c: Context<App, '/:id'>,
  change: (tokenHash: string, id: string) => Promise<PilotCard | null>,
): Promise<PilotCard> {
  const id = requirePilotId(c.req.param('id'));
  const caller = await requirePilot(c.req, c.env.DB);
  if (caller.id !== id) {
    throw new Refusal('forbidden', `This is the token of pilot ${caller.id}, not of ${id}.`);
  }
  const card = await change(await requireTokenHash(c.req), id);
  if (!card) throw unknownToken();
  return card;
}

export const pilots = new Hono<App>();

pilots.post('/', limitedBy('NEW_PILOTS_PER_MINUTE'), async (c) => {
  const { name: chosen, bot } = readBody(c, newPilotRequest);
  refuseOffensive(chosen);
  const name = chosen ?? newGuestName(secureRandom);
  const token = newToken();
  const tokenHash = await hashToken(token);
  const id = await claimCode(newPilotId, (id) => addPilot(c.env.DB, { id, name, bot }, tokenHash));
  setPilotCookie(c, { id, token });
  return c.json({ id, name, token } satisfies NewPilot, 201, SECRET);
});

/** The token that was sent comes first. The cookie stands in for none, or for an older one. */
function tokensOffered(c: Context<App>): { id?: string; token: string }[] {
  const { id: typed } = readBody(c, checkInRequest);
  const cookie = readPilotCookie(c);
  if (!c.req.header('Authorization')) return cookie ? [cookie] : [];
  const sent = { id: typed && requirePilotId(typed), token: requireToken(c.req).toLowerCase() };
  return cookie && cookie.id === sent.id ? [sent, cookie] : [sent];
}

// A banned pilot is answered like any other, so that erased storage does not lift a ban.
pilots.post('/check-in', limitedBy('READS_PER_MINUTE'), async (c) => {
  const answer = (body: CheckedIn) => c.json(body, 200, SECRET);
  const offered = tokensOffered(c);
  for (const { token } of offered) {
    const card = await findCard(c.env.DB, await hashToken(token));
    if (!card) continue;
    setPilotCookie(c, { id: card.id, token });
    return answer({ pilot: { ...card, token }, lost: null });
  }
  const [refused] = offered;
  if (!refused) return answer({ pilot: null, lost: null });
  if (!refused.id) throw unknownToken();
  const lost = (await pilotExists(c.env.DB, refused.id)) ? 'replaced' : 'deleted';
  return answer({ pilot: null, lost });
});

pilots.get('/:id', async (c) => {
  const id = requirePilotId(c.req.param('id'));
  const profile = await readProfile(c.env.DB, id);
  if (!profile) throw noSuchPilot(id);
  return c.json(profile);
});

pilots.get('/:id/socket', async (c) => {
  const id = requirePilotId(c.req.param('id'));
  requireUpgrade(c.req);
  // Otherwise any made-up id would start an object.
  if (!(await pilotExists(c.env.DB, id))) throw noSuchPilot(id);
  return pilotAt(c.env, id).fetch(new URL(`/${id}`, c.req.url), { headers: c.req.raw.headers });
});

pilots.post('/recover', limitedBy('RECOVERIES_PER_MINUTE'), async (c) => {
  const { recoveryCode } = readBody(c, recoverRequest);
  const token = newToken();
  const found = await recoverPilot(c.env.DB, await hashToken(recoveryCode), await hashToken(token));
  if (found === 'banned') throw pilotBanned();
  if (!found) {
    throw new Refusal(
      'recovery_code_not_found',
      'No pilot has this recovery code. Check it for a slip: only the newest code works.',
    );
  }
  const { card, ended } = found;
  if (ended) await announceEndedTokens(c.env, card.id, { is: 'tokenEnded', tokenHash: ended });
  setPilotCookie(c, { id: card.id, token });
  return c.json({ ...card, token } satisfies RecoveredPilot, 200, SECRET);
});

const countChange = limitedBy('PILOT_CHANGES_PER_MINUTE');

pilots.patch('/:id', countChange, async (c) => {
  const card = await asSelf(c, async (tokenHash) => {
    const changes = readBody(c, pilotChanges(shooter));
    refuseOffensive(changes.name);
    const changed = await changePilot(c.env.DB, tokenHash, changes);
    if (changed && changes.name !== undefined) await announceRename(c.env, changed);
    else if (changed) await announceCard(c.env, changed.id);
    return changed;
  });
  return c.json(card);
});

pilots.post('/:id/recovery-code', countChange, async (c) => {
  const code = drawRecoveryCode(secureRandom);
  await asSelf(c, async (tokenHash) => setRecoveryCode(c.env.DB, tokenHash, await hashToken(code)));
  return c.json({ recoveryCode: inGroups(code) } satisfies NewRecoveryCode, 200, SECRET);
});

pilots.post('/:id/token', countChange, async (c) => {
  const token = newToken();
  const newHash = await hashToken(token);
  const { id } = await asSelf(c, (tokenHash) => replaceToken(c.env.DB, tokenHash, newHash));
  await announceEndedTokens(c.env, id, { is: 'tokenReplaced', tokenHash: newHash });
  setPilotCookie(c, { id, token });
  return c.json({ token } satisfies ReplacedToken, 200, SECRET);
});

pilots.delete('/:id', countChange, async (c) => {
  await asSelf(c, async (tokenHash, id) => {
    const contacts = await onlineContacts(c.env.DB, id);
    const deleted = await deletePilot(c.env.DB, tokenHash);
    if (deleted) await announceDeletion(c.env, id, contacts, deleted.rooms);
    return deleted;
  });
  clearPilotCookie(c);
  return c.body(null, 204);
});
