/** Keys, a gamepad, and touch: a drag on the canvas is the stick, and a second finger dashes. */
export function listen(canvas: HTMLElement) {
  const held = new Set<string>();
  let drag: { id: number; fromX: number; fromY: number; x: number; y: number } | undefined;
  let tapped = false;

  addEventListener('keydown', ({ code }) => {
    held.add(code);
    tapped ||= code === 'Space';
  });
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());
  canvas.onpointerdown = ({ pointerId, x, y }) => {
    if (drag) tapped = true;
    else drag = { id: pointerId, fromX: x, fromY: y, x: 0, y: 0 };
  };
  canvas.onpointermove = ({ pointerId, x, y }) => {
    if (drag?.id !== pointerId) return;
    Object.assign(drag, { x: (x - drag.fromX) / 50, y: (y - drag.fromY) / 50 });
  };
  canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => {
    if (drag?.id === pointerId) drag = undefined;
  };

  const key = (...codes: string[]) => Number(codes.some((code) => held.has(code)));
  const mix = (keys: number, stick = 0, touch = 0) =>
    Math.max(-1, Math.min(1, keys + (Math.abs(stick) > 0.15 ? stick : 0) + touch));

  return () => {
    const pad = navigator.getGamepads().find(Boolean);
    const x = mix(key('ArrowRight', 'KeyD') - key('ArrowLeft', 'KeyA'), pad?.axes[0], drag?.x);
    const y = mix(key('ArrowDown', 'KeyS') - key('ArrowUp', 'KeyW'), pad?.axes[1], drag?.y);
    const dash = tapped || held.has('Space') || Boolean(pad?.buttons[0]?.pressed);
    tapped = false;
    return { x, y, dash };
  };
}
