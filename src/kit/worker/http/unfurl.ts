// What a chat app shows for a link. It reads the page's tags and runs no script.

import { hasMatch, type RoomInfo } from '../../api/rooms.ts';
import { type HostedGame, wordsOf } from '../../game/hosted-game.ts';
import { fillTags } from './site-tags.ts';

const PICTURE = '/card.jpg';

function describe(game: HostedGame, { players, phase }: RoomInfo): string {
  const free = game.seats - players.length;
  if (free === 0)
    return `All ${game.seats} seats are taken. Watch live, and ${wordsOf(game).verb} when one frees.`;
  const seats = `${free} of ${game.seats} seats ${free === 1 ? 'is' : 'are'} free.`;
  return `${seats} ${hasMatch(phase) ? 'The match is on: drop in' : 'Join the crew'}, right in your browser.`;
}

/** Fills in the tags of index.html: whole addresses, and the room's own words if there is one. */
export function unfurl(
  game: HostedGame,
  site: string,
  page: Response,
  address: URL,
  room: RoomInfo | null,
): Response {
  const rewriter = new HTMLRewriter();
  const fill = (tags: string[], content: string) => fillTags(rewriter, tags, content);
  fill(['og:url'], address.href);
  fill(['og:image', 'twitter:image'], new URL(PICTURE, address).href);
  if (room) {
    const title = `Join ${room.name} on ${site}`;
    rewriter.on('title', { element: (element) => void element.setInnerContent(title) });
    fill(['og:title', 'twitter:title'], title);
    fill(['description', 'og:description', 'twitter:description'], describe(game, room));
  }
  const filled = rewriter.transform(page);
  // It stands for the file, and would keep an old count of seats in caches.
  filled.headers.delete('ETag');
  return filled;
}
