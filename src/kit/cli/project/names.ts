import { MAX_ID_LENGTH, MAX_NAME_LENGTH } from '../../define/limits.ts';

/** Leaves room in an id for a version of up to three digits. */
const MAX_SLUG_LENGTH = MAX_ID_LENGTH - 4;

/** From a folder's name: "Café Rush" is shown as it is, and is `cafe-rush` in ids. */
export function projectNames(folderName: string): { slug: string; title: string } {
  const letters = folderName
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const slug = (letters.match(/[a-z0-9]+/g) ?? []).join('-').slice(0, MAX_SLUG_LENGTH);
  const words = folderName
    .normalize('NFC')
    .replace(/[-_\s\p{C}]+/gu, ' ')
    .trim();
  const title = (words.charAt(0).toUpperCase() + words.slice(1)).slice(0, MAX_NAME_LENGTH);
  return {
    // npm would not let a package called edgewing depend on edgewing.
    slug: slug.replace(/-$/, '').replace(/^(edgewing)?$/, 'my-game'),
    title: title.replace(/\p{Cs}/gu, '').trim() || 'My game',
  };
}
