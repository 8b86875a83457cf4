// What the Worker, the page and the command all know of an operator's own site.

/** The names of the `<meta>` tags that describe the site, so that the page needs no request. */
export const SITE_TAGS = {
  name: 'site:name',
  welcome: 'site:welcome',
  private: 'site:private',
} as const;

export const JOIN_CODE_NEEDED = 'This server is private. Send its join code as "joinCode".';

export const TOO_MANY_GUESSES =
  'Too many wrong join codes have come from your network. Wait a minute, then try again.';

/** The `WWW-Authenticate` of a read that is refused because the server has a join code. */
export const PRIVATE_CHALLENGE = 'Bearer realm="private"';

export const isAdminPath = (path: string): boolean => /^\/admin(?:\/|$)/i.test(path);
