// The site's pages, and their addresses as they come back from a chat or an email.
import { normaliseChallengeId } from './challenge-ids.ts';
import { invitePath, normaliseMatchId, normalisePilotId, normaliseRoomCode } from './codes.ts';
import { bareValue, plainText } from './pasted.ts';

export interface PageLink {
  /** The page's proper path. */
  readonly path: string;
  /** Of an invite link. */
  readonly room?: string;
  /** Of a link to a challenge's board, or into a room for it. */
  readonly challenge?: string;
  /** The match whose seed the link leads into. */
  readonly beat?: string;
  /** Whether the page shows something else for another query. */
  readonly hasQuery?: boolean;
}

/** The home page has no name, so what follows its slash must be plainly no path. */
const HOME = /^\/+(?:[\s&?#]|[^\p{L}\p{N}]*$)/u;
const SECTION = /^\/+((?:r|c|beat|pilots|replays)(?=\/)|(?:leaderboard|challenges)(?![a-z\d]))/i;

/** The words after the section's slash, as far as hyphens join them. A space starts the sentence. */
const CHALLENGE_ID =
  /^\/+[a-z]+\/[^\p{L}\p{N}?&#]*([\p{L}\p{N}]+(?:[-_\p{Pd}\u2212'’][\p{L}\p{N}]+)*)/iu;

/** Undefined if the path has no word there, and null if it has one that no id can be. */
function challengeIn(path: string): string | null | undefined {
  const typed = CHALLENGE_ID.exec(path)?.[1];
  return typed === undefined ? undefined : normaliseChallengeId(typed);
}

/** The page that a path means, or null if it names none or lacks a whole code. */
export function readPageLink(typedPath: string): PageLink | null {
  const text = plainText(typedPath);
  switch (SECTION.exec(text)?.[1]?.toLowerCase()) {
    case 'r': {
      const room = normaliseRoomCode(text);
      return room ? { path: invitePath(room), room } : null;
    }
    case 'pilots': {
      const id = normalisePilotId(text);
      return id ? { path: `/pilots/${id}` } : null;
    }
    case 'replays': {
      const id = normaliseMatchId(text);
      return id ? { path: `/replays/${id}`, hasQuery: true } : null;
    }
    case 'c': {
      const challenge = challengeIn(text);
      return challenge ? { path: `/c/${challenge}`, challenge, hasQuery: true } : null;
    }
    case 'beat': {
      const beat = normaliseMatchId(text);
      return beat ? { path: `/beat/${beat}`, beat, hasQuery: true } : null;
    }
    case 'challenges': {
      const challenge = challengeIn(text);
      if (challenge === undefined) return { path: '/challenges', hasQuery: true };
      return challenge ? { path: `/challenges/${challenge}`, challenge, hasQuery: true } : null;
    }
    case 'leaderboard':
      return { path: '/leaderboard', hasQuery: true };
    default:
      return HOME.test(text) ? { path: '/' } : null;
  }
}

const PARAMETER = /[?&#](?:amp;)*([a-z_]+)=([^?&#]*)/gi;

/**
 * Each parameter's first value, in lower case. A tracker may have added a second `?`, or an `&`
 * with no `?` before it, and an app may have escaped the lot.
 */
export function linkParameters(address: string): Map<string, string> {
  const parameters = new Map<string, string>();
  const text = plainText(address.replaceAll('+', ' '));
  for (const [, typedKey = '', value = ''] of text.matchAll(PARAMETER)) {
    const key = typedKey.toLowerCase();
    if (!parameters.has(key)) parameters.set(key, bareValue(value));
  }
  return parameters;
}

/** The same for values of one word, without the sentence that may follow the last of them. */
export function linkWords(address: string): Record<string, string> {
  const firstWord = (value: string) => /^[a-z\d]*/.exec(value)?.[0] ?? '';
  return Object.fromEntries(
    Array.from(linkParameters(address), ([key, value]) => [key, firstWord(value)]),
  );
}

/** Whose ghost a link into a challenge, or to beat a match, asks for. */
export function ghostIn(address: string, beat?: string) {
  const { ghost = '', pilot = '' } = linkWords(address);
  const matchId = normaliseMatchId(ghost) ?? beat;
  const pilotId = normalisePilotId(pilot) ?? undefined;
  return matchId || pilotId ? { matchId, pilotId } : undefined;
}

/** The link to a challenge, or to beat a match, in a pasted message. */
export function findChallengeLink(pasted: string): PageLink | null {
  const text = `/${plainText(pasted).trim()}`;
  const start = text.search(/\/(?:c\/|beat\/|challenges(?![a-z\d.-]*\.[a-z]))/i);
  return start === -1 ? null : readPageLink(text.slice(start));
}
