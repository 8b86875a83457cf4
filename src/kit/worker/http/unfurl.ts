// What a chat app shows for a link. It reads the page's tags and runs no script.

import type { Preview } from './previews.ts';
import { fillTags } from './site-tags.ts';

const PICTURE = '/card.jpg';

/** Fills in the tags of index.html: whole addresses, and the link's own words if it has any. */
export function unfurl(
  site: string,
  page: Response,
  address: URL,
  preview: Preview | null,
): Response {
  const rewriter = new HTMLRewriter();
  const fill = (tags: string[], content: string) => fillTags(rewriter, tags, content);
  fill(['og:url'], address.href);
  fill(['og:image', 'twitter:image'], new URL(PICTURE, address).href);
  if (preview) {
    const title = `${preview.title} on ${site}`;
    rewriter.on('title', { element: (element) => void element.setInnerContent(title) });
    fill(['og:title', 'twitter:title'], title);
    fill(['description', 'og:description', 'twitter:description'], preview.description);
  }
  const filled = rewriter.transform(page);
  // It stands for the file, and would keep an old count of seats or score in caches.
  filled.headers.delete('ETag');
  return filled;
}
