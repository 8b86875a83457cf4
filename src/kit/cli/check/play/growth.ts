/** A shorter stretch says little about a whole match. */
const MIN_TICKS = 400;

/** The size of a world through one match. */
export class Growth {
  private readonly samples: { tick: number; bytes: number }[] = [];

  add(tick: number, bytes: number): void {
    this.samples.push({ tick, bytes });
  }

  /** The tick on which it would pass `limit`, if it is growing and not slowing down. */
  reaches(limit: number): number | null {
    const last = this.samples.at(-1);
    if (!last || last.tick < MIN_TICKS) return null;
    const after = (part: number) =>
      this.samples.find(({ tick }) => tick >= last.tick * part) ?? last;
    const [early, late] = [after(1 / 3), after(2 / 3)];
    const before = (late.bytes - early.bytes) / (late.tick - early.tick);
    const pace = (last.bytes - late.bytes) / (last.tick - late.tick);
    const isSteady = before > 0 && pace > before * 0.6;
    return isSteady ? Math.ceil(last.tick + (limit - last.bytes) / pace) : null;
  }
}
