// The kit's text is neutral. A game may have words of its own for some of it.
import { page } from './page.ts';

type Glossary = Readonly<Record<string, string>>;

function reword(text: string, glossary: Glossary): string {
  const phrases = Object.keys(glossary).sort((a, b) => b.length - a.length);
  if (phrases.length === 0) return text;
  return text.replace(new RegExp(`\\b(${phrases.join('|')})\\b`, 'gi'), (found) => {
    const own = glossary[found.toLowerCase()] ?? found;
    return /^[A-Z]/.test(found) ? own.charAt(0).toUpperCase() + own.slice(1) : own;
  });
}

/** The kit's text in the game's words. Keep names, and all else that people write, out of it. */
export const t = (text: string): string => reword(text, page.words ?? {});

/** The server's sentences use the names that its routes and messages have. */
export const fromServer = (text: string): string =>
  reword(text, {
    pilot: t('player'),
    pilots: t('players'),
    wingman: t('bot'),
    wingmen: t('bots'),
    flown: t('played'),
    flies: t('plays'),
  });
