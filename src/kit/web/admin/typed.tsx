import { Link } from '../browser/router.tsx';

/** What could reorder the words around it, or hide in a line. */
const CONTROLS = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

const spellOut = (character: string) =>
  `‹U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`;

/** What someone wrote. The server cleans most of it, but evidence must not depend on that. */
export const Typed = ({ text }: { text: string }) => (
  <bdi class="typed">{text.replace(CONTROLS, spellOut)}</bdi>
);

/** A name that leads to all that can be done about its pilot. */
export const PilotLink = ({ id, name }: { id: string; name: string }) => (
  <Link href={`/admin/pilots?${new URLSearchParams({ q: id })}`}>
    <Typed text={name} />
  </Link>
);
