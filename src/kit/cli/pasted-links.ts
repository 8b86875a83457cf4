import { plainText } from '../api/text/pasted.ts';

interface PastedLink {
  readonly origin: string;
  /** From the path on, with whatever was pasted after it. */
  readonly rest: string;
}

const ORIGIN =
  /^https?:\/\/(?:[^\s/@]+@)?(?:\[[\da-f:.]+\]|[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)*)(?::\w+)?/iu;

/** The addresses in a pasted message, also one that a redirect service has wrapped in its own. */
export function linksIn(text: string): PastedLink[] {
  return plainText(text)
    .split(/(?=https?:\/\/)/i)
    .flatMap((link) => {
      const [start = ''] = ORIGIN.exec(link) ?? [];
      if (!URL.canParse(start)) return [];
      return { origin: new URL(start).origin, rest: link.slice(start.length) };
    });
}
