import { watched } from '../browser/watched.ts';
import { keyLabel, type Layout } from './key-labels.ts';

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<Layout> };
  }
}

const layout = watched<Layout>(new Map());

export function askForLayout(): void {
  // A framed page is refused, and learns from key presses like the rest.
  navigator.keyboard?.getLayoutMap().then(
    (known) => layout.set(new Map(known)),
    () => {},
  );
}

/** Firefox and Safari do not tell the layout, but each press shows one key of it. */
export function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  // Autofill sends key events that have no key.
  if (key?.length !== 1 || shiftKey || altKey || layout.get().get(code) === key) return;
  layout.set(new Map(layout.get()).set(code, key));
}

const labelOf = (code: string) => keyLabel(code, layout.get());

/** Gives `labelOf`, and renders again when a label changes. */
export function useKeyLabels() {
  layout.useValue();
  return labelOf;
}
