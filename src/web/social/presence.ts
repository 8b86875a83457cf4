import type { Friend } from '../../client/social-view.ts';

const NAMES = { offline: 'Offline', online: 'Online', lobby: 'In a lobby', match: 'In a match' };

export const describePresence = ({ presence }: Friend): string => NAMES[presence];
