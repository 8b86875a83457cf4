import { page } from '../game/page.ts';

/** Display type, for headlines and figures. A game's own may lack letters, so no name goes in it. */
export function Lettering({ text }: { text: string }) {
  return <span class="lettering">{page.Lettering ? <page.Lettering text={text} /> : text}</span>;
}
