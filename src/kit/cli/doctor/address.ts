import { InvalidArgumentError } from 'commander';
import { plainText } from '../../api/text/pasted.ts';
import { originOf } from '../../client/join/server.ts';
import { linksIn } from '../pasted-links.ts';

const BARE_ADDRESS =
  /^(?:wss?:\/\/)?(?:localhost|\[[\da-f:]+\]|[^\s/:.]+(?:\.[^\s/:.]+)+)(?:[:/?#]|$)/i;
const WRAPPING = /^[\s<("'`“‘]+|[\s>)"'`”’.,;!]+$/g;

/** Any link to the site stands for its server. With no scheme it is https, unless it is local. */
export function parseAddress(typed: string): string {
  const bare = plainText(typed).replace(WRAPPING, '');
  const origin = BARE_ADDRESS.test(bare) ? originOf(bare) : linksIn(typed)[0]?.origin;
  if (origin) return origin;
  throw new InvalidArgumentError(
    'It must be an address, such as play.example.com or localhost:8787.',
  );
}

export const isLocal = (origin: string): boolean =>
  /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(new URL(origin).hostname);
