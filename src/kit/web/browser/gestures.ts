/** The events during which browsers let a page start audio or keep the screen lit. */
export const GESTURES = ['keydown', 'mousedown', 'pointerup', 'touchend'] as const;
