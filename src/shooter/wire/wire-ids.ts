const LAST_WIRE_ID = 0xffff;

/**
 * Maps the world's 30-bit ids to 16-bit ones, from 1. They are assigned in rotation, skipping
 * those in use, so that an id is reused as late as possible.
 */
export class WireIds {
  private readonly leases = new Map<number, { readonly wireId: number; used: boolean }>();
  private readonly taken = new Set<number>();
  private latest = 0;

  of(worldId: number): number {
    let lease = this.leases.get(worldId);
    if (!lease) {
      lease = { wireId: this.takeNext(), used: true };
      this.leases.set(worldId, lease);
    }
    lease.used = true;
    return lease.wireId;
  }

  /** Frees every id that has not been asked for since the last sweep. */
  sweep(): void {
    this.leases.forEach((lease, worldId) => {
      if (!lease.used) {
        this.leases.delete(worldId);
        this.taken.delete(lease.wireId);
      }
      lease.used = false;
    });
  }

  private takeNext(): number {
    if (this.taken.size === LAST_WIRE_ID) throw new RangeError('More entities than 16-bit ids');
    do {
      this.latest = (this.latest % LAST_WIRE_ID) + 1;
    } while (this.taken.has(this.latest));
    this.taken.add(this.latest);
    return this.latest;
  }
}
