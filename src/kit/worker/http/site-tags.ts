// Writes the operator's words into index.html, so that the page has them before its first paint.
import { html } from 'hono/html';
import { SITE_TAGS } from '../../api/site.ts';
import { settingsOf } from '../platform/settings.ts';
import { isPrivate } from '../platform/site.ts';

/** Open Graph names a tag with `property`, and everyone else with `name`. */
const keyOf = (tag: string) => (tag.startsWith('og:') ? 'property' : 'name');

// `setAttribute` would leave & and < as they are.
const markupOf = (tag: string, content: string) =>
  String(html`<meta ${keyOf(tag)}="${tag}" content="${content}" />`);

/** Gives each of these `<meta>` tags that content, if the page has the tag. */
export function fillTags(rewriter: HTMLRewriter, tags: string[], content: string): void {
  for (const tag of tags) {
    rewriter.on(`meta[${keyOf(tag)}="${tag}"]`, {
      element: (meta) => void meta.replace(markupOf(tag, content), { html: true }),
    });
  }
}

export function withSiteTags(env: object, page: Response): Response {
  const { SITE_NAME, WELCOME } = settingsOf(env);
  const rewriter = new HTMLRewriter();
  const setText = (selector: string, text: string) =>
    rewriter.on(selector, { element: (element) => void element.setInnerContent(text) });
  const addTag = (tag: string, content: string) =>
    rewriter.on('head', {
      element: (head) => void head.append(markupOf(tag, content), { html: true }),
    });
  if (SITE_NAME) {
    addTag(SITE_TAGS.name, SITE_NAME);
    setText('title', SITE_NAME);
    setText('noscript', `${SITE_NAME} needs JavaScript. Turn it on, then reload this page.`);
    fillTags(rewriter, ['og:site_name', 'og:title', 'twitter:title'], SITE_NAME);
  }
  if (WELCOME) {
    addTag(SITE_TAGS.welcome, WELCOME);
    fillTags(rewriter, ['description', 'og:description', 'twitter:description'], WELCOME);
  }
  if (isPrivate(env)) {
    addTag(SITE_TAGS.private, 'true');
    // Every link then has the same page, and a preview leads to the link as it was sent.
    rewriter.on('meta[property="og:url"]', { element: (meta) => void meta.remove() });
  }
  return rewriter.transform(page);
}
