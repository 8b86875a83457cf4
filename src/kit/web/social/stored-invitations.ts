// The server keeps no invitation, so each tab carries its own across a reload.
import * as z from 'zod/mini';
import type { Invitation } from '../../client/social/social-view.ts';
import { saved } from '../browser/saved.ts';

/** A page that is away cannot see a sender move on, and after this long they probably have. */
export const MAX_ABSENCE_MS = 10 * 60_000;

const invitation = z.object({
  pilotId: z.string(),
  name: z.string(),
  roomCode: z.string(),
  roomName: z.string(),
});
const schema = z.object({ keptAt: z.number(), invitations: z.readonly(z.array(invitation)) });
const stored = saved('invitations', 1, schema, 'sessionStorage');

export function saveInvitations(invitations: readonly Invitation[]): void {
  stored.write({ keptAt: Date.now(), invitations });
}

export function savedInvitations(): readonly Invitation[] {
  const kept = stored.read();
  return kept && Date.now() - kept.keptAt <= MAX_ABSENCE_MS ? kept.invitations : [];
}
