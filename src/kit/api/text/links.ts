// The site's pages, and their addresses as they come back from a chat or an email.
import { invitePath, normaliseMatchId, normalisePilotId, normaliseRoomCode } from './codes.ts';
import { bareValue, plainText } from './pasted.ts';

export interface PageLink {
  /** The page's proper path. */
  readonly path: string;
  /** Of an invite link. */
  readonly room?: string;
  /** Whether the page shows something else for another query. */
  readonly hasQuery?: boolean;
}

/** The home page has no name, so what follows its slash must be plainly no path. */
const HOME = /^\/+(?:[\s&?#]|[^\p{L}\p{N}]*$)/u;
const SECTION = /^\/+(r(?=\/)|pilots(?=\/)|replays(?=\/)|leaderboard(?![a-z\d]))/i;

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
