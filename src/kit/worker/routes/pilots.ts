import type { Context } from 'hono';
import { answersWith } from '../../api/figures.ts';
import {
  checkedIn,
  checkInRequest,
  HISTORY_LENGTH,
  newPilot,
  newPilotRequest,
  newRecoveryCode,
  type PilotCard,
  pilotCard,
  pilotChanges,
  recoveredPilot,
  recoverRequest,
  replacedToken,
} from '../../api/pilots.ts';
import { drawRecoveryCode, inGroups, newPilotId } from '../../api/text/codes.ts';
import { newGuestName } from '../../api/text/names.ts';
import type { HostedGame } from '../../game/hosted-game.ts';
import * as store from '../../store/pilots/pilots.ts';
import { hashToken, newToken } from '../../store/pilots/tokens.ts';
import { readProfile } from '../../store/scores/profiles.ts';
import { onlineContacts, pilotExists } from '../../store/social/friends.ts';
import { claimCode } from '../http/claim-code.ts';
import { requireJoinCode } from '../http/join-code.ts';
import { clearPilotCookie, readPilotCookie, setPilotCookie } from '../http/pilot-cookie.ts';
import { noSuchPilot, pilotBanned, Refusal } from '../http/refusal.ts';
import {
  refuseOffensive,
  requirePilot,
  requireToken,
  requireTokenHash,
  requireUpgrade,
  unknownToken,
} from '../http/requests.ts';
import { type Route, route } from '../http/route.ts';
import { requirePilotId } from '../http/typed-codes.ts';
import type { App } from '../platform/env.ts';
import {
  announceCard,
  announceDeletion,
  announceEndedTokens,
  announceRename,
} from '../platform/notify.ts';
import { secureRandom } from '../platform/random.ts';
import { pilotAt } from '../platform/stubs.ts';

const SECRET = { 'Cache-Control': 'no-store' };

/** What every route that calls `asSelf` has in common. */
const OWN_PILOT = {
  token: 'required',
  limit: 'PILOT_CHANGES_PER_MINUTE',
  errors: ['forbidden', 'pilot_not_found'],
} as const;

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

/** The token that was sent comes first. The cookie stands in for none, or for an older one. */
function tokensOffered(c: Context<App>, typed?: string): { id?: string; token: string }[] {
  const cookie = readPilotCookie(c);
  if (!c.req.header('Authorization')) return cookie ? [cookie] : [];
  const sent = { id: typed && requirePilotId(typed), token: requireToken(c.req).toLowerCase() };
  return cookie && cookie.id === sent.id ? [sent, cookie] : [sent];
}

export const pilotRoutes = (game: HostedGame): Route[] => [
  route('POST', '/api/pilots', {
    name: 'createPilot',
    summary: 'Make a pilot',
    description:
      'A pilot with no name gets a generated one. The token is shown only this once. A private server needs its `joinCode`.',
    open: true,
    limit: 'NEW_PILOTS_PER_MINUTE',
    body: newPilotRequest,
    status: 201,
    answer: newPilot,
    errors: ['join_code_needed', 'join_code_wrong'],
    async handle(c, { body, reply }) {
      const { name: chosen, bot, joinCode } = body();
      await requireJoinCode(c, joinCode);
      await refuseOffensive(c.env.DB, chosen);
      const name = chosen ?? newGuestName(secureRandom);
      const token = newToken();
      const tokenHash = await hashToken(token);
      const id = await claimCode(newPilotId, (id) =>
        store.addPilot(c.env.DB, { id, name, bot }, tokenHash),
      );
      setPilotCookie(c, { id, token });
      return reply({ id, name, token }, SECRET);
    },
  }),

  // A banned pilot is answered like any other, so that erased storage does not lift a ban.
  route('POST', '/api/pilots/check-in', {
    name: 'checkIn',
    summary: 'Learn who this browser flies as, and renew its cookie',
    description: "Without a token, the page's own cookie is read. No other route reads it.",
    open: true,
    token: 'optional',
    limit: 'READS_PER_MINUTE',
    body: checkInRequest,
    answer: checkedIn,
    async handle(c, { body, reply }) {
      const offered = tokensOffered(c, body().id);
      for (const { token } of offered) {
        const found = await store.findCard(c.env.DB, await hashToken(token));
        if (!found) continue;
        const { card, ban } = found;
        setPilotCookie(c, { id: card.id, token });
        return reply({ pilot: { ...card, token }, lost: null, ...(ban && { ban }) }, SECRET);
      }
      const [refused] = offered;
      if (!refused) return reply({ pilot: null, lost: null }, SECRET);
      if (!refused.id) throw unknownToken();
      const lost = (await pilotExists(c.env.DB, refused.id)) ? 'replaced' : 'deleted';
      return reply({ pilot: null, lost }, SECRET);
    },
  }),

  route('GET', '/api/pilots/:id', {
    name: 'getPilot',
    summary: "Read a pilot's profile",
    description: `The history has the ${HISTORY_LENGTH} latest runs, newest first.`,
    answer: answersWith(game.figures).pilotProfile,
    errors: ['pilot_not_found'],
    async handle(c, { reply }) {
      const id = requirePilotId(c.req.param('id'));
      const profile = await readProfile(c.env.DB, game, id);
      if (!profile) throw noSuchPilot(id);
      return reply(profile);
    },
  }),

  route('PATCH', '/api/pilots/:id', {
    name: 'changePilot',
    summary: 'Change your name or skin',
    description: 'Give at least one of the two. The other stays as it is.',
    ...OWN_PILOT,
    errors: [...OWN_PILOT.errors, 'name_locked'],
    body: pilotChanges(game),
    answer: pilotCard,
    async handle(c, { body, reply }) {
      const card = await asSelf(c, async (tokenHash) => {
        const changes = body();
        await refuseOffensive(c.env.DB, changes.name);
        const changed = await store.changePilot(c.env.DB, tokenHash, changes);
        if (changed === 'locked') {
          throw new Refusal(
            'name_locked',
            'The operator has locked your name, so it cannot be changed.',
          );
        }
        if (changed && changes.name !== undefined) await announceRename(c.env, changed);
        else if (changed) await announceCard(c.env, changed.id);
        return changed;
      });
      return reply(card);
    },
  }),

  route('DELETE', '/api/pilots/:id', {
    name: 'deletePilot',
    summary: 'Delete yourself and your data',
    ...OWN_PILOT,
    status: 204,
    async handle(c) {
      await asSelf(c, async (tokenHash, id) => {
        const contacts = await onlineContacts(c.env.DB, id);
        const deleted = await store.deletePilot(c.env.DB, tokenHash);
        if (deleted) await announceDeletion(c.env, id, contacts, deleted.rooms);
        return deleted;
      });
      clearPilotCookie(c);
      return c.body(null, 204);
    },
  }),

  route('POST', '/api/pilots/recover', {
    name: 'recoverPilot',
    summary: 'Get a token for another device, with a recovery code',
    open: true,
    limit: 'RECOVERIES_PER_MINUTE',
    body: recoverRequest,
    answer: recoveredPilot,
    errors: ['recovery_code_not_found', 'banned'],
    async handle(c, { body, reply }) {
      const { recoveryCode } = body();
      const token = newToken();
      const found = await store.recoverPilot(
        c.env.DB,
        await hashToken(recoveryCode),
        await hashToken(token),
      );
      if (!found) {
        throw new Refusal(
          'recovery_code_not_found',
          'No pilot has this recovery code. Check it for a slip: only the newest code works.',
        );
      }
      if (found.ban) throw pilotBanned(found.ban);
      const { card, ended } = found;
      if (ended) await announceEndedTokens(c.env, card.id, { is: 'tokenEnded', tokenHash: ended });
      setPilotCookie(c, { id: card.id, token });
      return reply({ ...card, token }, SECRET);
    },
  }),

  route('POST', '/api/pilots/:id/recovery-code', {
    name: 'createRecoveryCode',
    summary: 'Make a recovery code, which ends the previous one',
    ...OWN_PILOT,
    answer: newRecoveryCode,
    async handle(c, { reply }) {
      const code = drawRecoveryCode(secureRandom);
      await asSelf(c, async (tokenHash) =>
        store.setRecoveryCode(c.env.DB, tokenHash, await hashToken(code)),
      );
      return reply({ recoveryCode: inGroups(code) }, SECRET);
    },
  }),

  route('POST', '/api/pilots/:id/token', {
    name: 'replaceToken',
    summary: 'Replace a leaked token',
    description: 'Every other token of the pilot stops working, and so does the recovery code.',
    ...OWN_PILOT,
    answer: replacedToken,
    async handle(c, { reply }) {
      const token = newToken();
      const newHash = await hashToken(token);
      const { id } = await asSelf(c, (tokenHash) =>
        store.replaceToken(c.env.DB, tokenHash, newHash),
      );
      await announceEndedTokens(c.env, id, { is: 'tokenReplaced', tokenHash: newHash });
      setPilotCookie(c, { id, token });
      return reply({ token }, SECRET);
    },
  }),

  route('GET', '/api/pilots/:id/socket', {
    name: 'openSocialSocket',
    summary: "Open a pilot's WebSocket for friends and private messages",
    description: 'It speaks the binary protocol. The token goes in the `Login` message.',
    open: true,
    status: 101,
    errors: ['pilot_not_found', 'upgrade_required'],
    async handle(c) {
      const id = requirePilotId(c.req.param('id'));
      requireUpgrade(c.req);
      // Otherwise any made-up id would start an object.
      if (!(await pilotExists(c.env.DB, id))) throw noSuchPilot(id);
      return pilotAt(c.env, id).fetch(new URL(`/${id}`, c.req.url), { headers: c.req.raw.headers });
    },
  }),
];
