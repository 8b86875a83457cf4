/** Stops the check of a game that is not fit to host. */
export class Fault extends Error {
  /** Each stands alone, and says where. */
  readonly lines: readonly string[];

  constructor(...lines: string[]) {
    super(lines.join('\n'));
    this.lines = lines;
  }
}

/** How a fault ends when a module's variable is the likely cause, so that its name can be added. */
export const OUTSIDE_STATE =
  'The rules keep state outside the world: in a variable of the module, a closure, or a constant that they change. Move it into the world, and copy a constant before it goes there.';
