import { toHex } from '../database/hex.ts';

export function newToken(): string {
  return toHex(crypto.getRandomValues(new Uint8Array(32)));
}

/** A token or a recovery code is too random to guess, so its hash needs no salt. Case is ignored. */
export async function hashToken(token: string): Promise<string> {
  const digits = new TextEncoder().encode(token.toLowerCase());
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', digits)));
}
