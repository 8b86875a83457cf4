import type { Friend } from '../../client/social/social-view.ts';

const NAMES = { offline: 'Offline', online: 'Online', lobby: 'In a lobby', match: 'In a match' };

/** `together` comes from the room, which may know before the friend's presence arrives. */
export function describePresence({ presence }: Friend, together = false): string {
  return together
    ? `${presence === 'match' ? NAMES.match : NAMES.lobby} with you`
    : NAMES[presence];
}
