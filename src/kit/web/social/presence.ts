import type { Friend } from '../../client/social/social-view.ts';

const NAMES = { offline: 'Offline', online: 'Online', lobby: 'In a lobby', match: 'In a match' };

/** `together` is the room's word, which may come before the friend's own. */
export function describePresence({ presence }: Friend, together = false): string {
  return together
    ? `${presence === 'match' ? NAMES.match : NAMES.lobby} with you`
    : NAMES[presence];
}
