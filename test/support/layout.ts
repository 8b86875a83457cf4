import type { Page } from 'playwright-core';

/** Phones upright and on their sides, less their browsers' bars, then tablets and desks. */
export const SIZES = [
  '320x568',
  '360x640',
  '375x553',
  '390x664',
  '568x320',
  '667x300',
  '844x390',
  '768x1024',
  '1024x768',
  '1280x720',
  '1920x1080',
];

export async function resize(page: Page, size: string): Promise<void> {
  const [width = 0, height = 0] = size.split('x').map(Number);
  await page.setViewportSize({ width, height });
  await page.waitForFunction(`innerWidth === ${width} && innerHeight === ${height}`);
}

/** What a player would see as broken, in words. With a dialog open, only the dialog is looked at. */
export const layoutFaults = (page: Page) => page.evaluate(findFaults);

/** Runs in the page, so it can use nothing from outside itself. */
function findFaults(): string[] {
  const SMALLEST_TEXT = 11;
  const SMALLEST_TOUCH_CONTROL = 30;
  /** Edges that only touch, give or take rounding, do not overlap. */
  const SLACK = 1.5;
  const CONTROLS = 'button, a.button, input, select, .stick, .thumb-stick';
  const TOUCH_CONTROLS =
    '.stick, .touch-buttons button, .thumb-stick, .thumb button, .talk-strip button, .hud-menu';
  /** These are meant to lie over a page that scrolls under them. */
  const FLOATING = '.toasts, .notices, .launch, dialog > header';

  const faults = new Set<string>();
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const inMatch = root.querySelector('.match') !== null;
  const name = (part: Element) =>
    `${part.localName}.${part.classList[0] ?? ''} "${part.textContent.trim().slice(0, 24)}"`;
  const lineage = (part: Element | null): Element[] =>
    part && root.contains(part) ? [part, ...lineage(part.parentElement)] : [];
  const shown = (part: Element) =>
    part.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    lineage(part).every((each) => getComputedStyle(each).clipPath !== 'inset(50%)');
  const shared = (a: DOMRect, b: DOMRect) => {
    const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(x, y, Math.max(0, right - x), Math.max(0, bottom - y));
  };
  const solid = ({ width, height }: DOMRect) => width > SLACK && height > SLACK;

  /** The part of a box that is left once its ancestors have clipped it. */
  const clipped = (part: Element, box: DOMRect) =>
    lineage(part)
      .filter((each) => getComputedStyle(each).overflowY !== 'visible')
      .reduce((left, each) => shared(left, each.getBoundingClientRect()), box);

  /** The boxes of an element's own words, less the blank above and below the letters. */
  function wordsOf(part: Element): DOMRect[] {
    const texts = [...part.childNodes].filter((node) => node instanceof Text && node.data.trim());
    return texts.flatMap((text) => {
      const range = new Range();
      range.selectNode(text);
      return [...range.getClientRects()].map(
        ({ x, y, width, height }) => new DOMRect(x, y + height * 0.15, width, height * 0.7),
      );
    });
  }

  const marks: { part: Element; box: DOMRect }[] = [];
  for (const part of root.querySelectorAll('*')) {
    const words = wordsOf(part);
    const whole = part.matches(`${CONTROLS}, .lettering svg, .meter, .pips`);
    if ((!whole && words.length === 0) || !shown(part)) continue;
    const size = Number.parseFloat(getComputedStyle(part).fontSize);
    if (words.length > 0 && size < SMALLEST_TEXT) faults.add(`${name(part)} is ${size}px`);
    const bounds = part.getBoundingClientRect();
    if (
      part.matches(TOUCH_CONTROLS) &&
      Math.min(bounds.width, bounds.height) < SMALLEST_TOUCH_CONTROL
    )
      faults.add(`${name(part)} is too small to press`);

    const holder = part.closest('button, .button, .panel, dialog')?.getBoundingClientRect();
    for (const each of whole ? [bounds, ...words] : words) {
      const box = clipped(part, each);
      if (!solid(box)) continue;
      marks.push({ part, box });
      const beyond = box.left < -SLACK || box.right > innerWidth + SLACK;
      if (beyond || (inMatch && (box.top < -SLACK || box.bottom > innerHeight + SLACK)))
        faults.add(`${name(part)} is off the screen`);
      if (holder && (box.left < holder.left - SLACK || box.right > holder.right + SLACK))
        faults.add(`${name(part)} overflows its box`);
    }
  }
  const scroller = root === document.body ? document.documentElement : root;
  if (scroller.scrollWidth > scroller.clientWidth + 1) faults.add('It scrolls sideways');

  /** A control may lie over its own label. */
  const labels = (control: Element, other: Element) =>
    control.contains(other) ||
    (control.matches('.choice input, .hud-ping') && control.parentElement?.contains(other));
  const layerOf = (part: Element) =>
    part.closest(inMatch ? '.banner, .notes, .ping-bubble' : FLOATING);
  for (const [index, a] of marks.entries()) {
    for (const b of marks.slice(0, index)) {
      if (!solid(shared(a.box, b.box)) || labels(a.part, b.part) || labels(b.part, a.part))
        continue;
      const pressed = [a, b].some(({ part }) => part.matches(TOUCH_CONTROLS));
      if (pressed || layerOf(a.part) === layerOf(b.part))
        faults.add(`${name(a.part)} overlaps ${name(b.part)}`);
    }
  }

  // Over a match in flight there may be only faint words that pass, with no backing.
  const field = root.querySelector('.playfield')?.getBoundingClientRect();
  const STOPPED = '.banner:not([data-passing]), .playfield, .backdrop, :has(.playfield)';
  const touchControls = marks.filter(({ part }) => part.matches(TOUCH_CONTROLS));
  for (const part of field ? root.querySelectorAll('*') : []) {
    if (!field || part.parentElement?.closest('.banner:not([data-passing]), .playfield, .backdrop'))
      continue;
    if (part.matches(STOPPED) || !shown(part)) continue;
    const { backgroundColor, backgroundImage } = getComputedStyle(part);
    const backed = backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
    const faint = lineage(part).some((each) => Number(getComputedStyle(each).opacity) <= 0.7);
    const boxes = backed
      ? [clipped(part, part.getBoundingClientRect())]
      : marks.filter((mark) => mark.part === part && !faint).map(({ box }) => box);
    for (const box of boxes) {
      // A phone on its side has nowhere else for the open chat, above its keyboard.
      const typing = part.closest('.match-chat') && innerWidth > innerHeight;
      if (solid(shared(box, field)) && !typing) faults.add(`${name(part)} hides the field`);
      for (const control of touchControls) {
        const related = control.part.contains(part) || part.contains(control.part);
        if (!related && solid(shared(box, control.box)))
          faults.add(`${name(part)} covers ${name(control.part)}`);
      }
    }
  }
  return [...faults];
}

/**
 * The page as it is now, with no script, so that a passing moment can be resized at leisure.
 * `showStill` puts it in another page of the same site.
 */
export const takeStill = (page: Page) =>
  page.evaluate(() => {
    const copy = document.documentElement.cloneNode(true);
    if (!(copy instanceof Element)) throw new Error('The page has no root.');
    for (const script of copy.querySelectorAll('script')) script.remove();
    const canvases = copy.querySelectorAll('canvas');
    for (const [index, canvas] of document.querySelectorAll('canvas').entries())
      canvases[index]?.style.setProperty('background', `url(${canvas.toDataURL()}) 0 0 / cover`);
    return `<!doctype html>${copy.outerHTML}`;
  });

/** Everything that fades is held one second in. The page has to bypass the security policy. */
export async function showStill(page: Page, still: string): Promise<void> {
  await page.route('**/still', (route) =>
    route.fulfill({ contentType: 'text/html; charset=utf-8', body: still }),
  );
  await page.goto('/still');
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = 1000;
    }
  });
}
