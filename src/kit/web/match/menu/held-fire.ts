/** The fire key may still be held when a menu opens, and must not press a button. */
export function ignoreHeldFire(event: KeyboardEvent): void {
  if (event.repeat && (event.key === ' ' || event.key === 'Enter')) event.preventDefault();
}
