// What the Worker wrote into the page about this site.
import { SITE_TAGS } from '../../api/site.ts';
import { watched } from '../browser/watched.ts';

export const siteTag = (tag: keyof typeof SITE_TAGS): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="${SITE_TAGS[tag]}"]`)?.content;

/** Whether the server has a join code. A page that was open before it got one learns by a refusal. */
export const isPrivate = watched(false);
