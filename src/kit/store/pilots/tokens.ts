function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function newToken(): string {
  return hex(crypto.getRandomValues(new Uint8Array(32)));
}

/** A token or a recovery code is too random to guess, so its hash needs no salt. Case is ignored. */
export async function hashToken(token: string): Promise<string> {
  const digits = new TextEncoder().encode(token.toLowerCase());
  return hex(new Uint8Array(await crypto.subtle.digest('SHA-256', digits)));
}
