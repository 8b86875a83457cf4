// A server's address as people give it, and what the server says of a room over HTTP.

declare const URL: new (address: string) => { origin: string };
declare const AbortSignal: { timeout(ms: number): unknown };
declare function fetch(
  url: string,
  options: { signal: unknown; headers: Record<string, string> },
): Promise<{ status: number; text(): Promise<string> }>;

const ANSWER_MS = 3000;
const LOCAL = /^(?:localhost|[\d.]+|\[[\da-f:]+\])(?:[:/]|$)/i;

/** The origin, from any address on the server, with `ws://` or with no scheme. Null if it is none. */
export function originOf(typed: string): string | null {
  const address = typed.trim().replace(/^ws(?=s?:\/\/)/i, 'http');
  const scheme = address.includes('://') ? '' : LOCAL.test(address) ? 'http://' : 'https://';
  try {
    const { origin } = new URL(scheme + address);
    return origin.startsWith('http') ? origin : null;
  } catch {
    return null;
  }
}

/** A socket that is turned away is not told why, so this asks. False if there is no answer. */
export async function isRoomGone(origin: string, code: string, token: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(ANSWER_MS);
    // A private server answers only a pilot.
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(`${origin}/api/rooms/${code}`, { signal, headers });
    return (await response.text()).includes('"room_not_found"') && response.status === 404;
  } catch {
    return false;
  }
}
