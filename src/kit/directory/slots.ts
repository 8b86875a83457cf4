// The cap on matches: a room needs a slot to run one. Counting the slots and taking one happen with
// no await between them, so rooms that ask together cannot overshoot.
import type { MatchCap, SlotClaim } from '../api/limits.ts';
import type { Ports, Rooms, Table } from './ports.ts';
import type { DirectorySettings } from './settings.ts';

/** A slot that its room has vouched for this lately is not checked again. */
export const TRUSTED_MS = 30_000;
/** A room that has answered no check for this long is taken for dead. */
export const DEAD_MS = 300_000;
export const CHECKS_PER_CLAIM = 32;

/** What outlives hibernation. */
export interface StoredSlot extends SlotClaim {
  readonly grantedAt: number;
  /** The first of the checks in a row that the room has not answered. */
  readonly silentSince: number | null;
}

export interface SlotPorts extends Pick<Ports, 'now' | 'log'> {
  readonly rooms: Pick<Rooms, 'needsSlot'>;
  readonly storage: Table<StoredSlot>;
}

interface Slot {
  readonly code: string;
  stored: StoredSlot;
  checkedAt: number;
  checking?: Promise<void>;
}

export class Slots {
  private readonly ports: SlotPorts;
  private readonly settings: DirectorySettings;
  private readonly slots = new Map<string, Slot>();

  constructor(ports: SlotPorts, settings: DirectorySettings) {
    this.ports = ports;
    this.settings = settings;
    for (const [code, stored] of ports.storage.list()) {
      this.slots.set(code, { code, stored, checkedAt: stored.grantedAt });
    }
  }

  /** Gives the room a slot, in place of any that it had, or names the cap that is in the way. */
  async claim(code: string, claim: SlotClaim): Promise<MatchCap | 'granted'> {
    const obstacle = this.obstacle(code, claim);
    if (obstacle) await this.checkStale(obstacle.slots);
    const cap = this.obstacle(code, claim)?.cap;
    if (cap) return cap;
    const now = this.ports.now();
    const stored = { ...claim, grantedAt: now, silentSince: null };
    this.slots.set(code, { code, stored, checkedAt: now });
    this.ports.storage.put(code, stored);
    return 'granted';
  }

  /** It names its match, since the room's next claim may have overtaken it. */
  release(code: string, matchId: string): void {
    if (this.slots.get(code)?.stored.matchId === matchId) this.free(code);
  }

  /** Frees the slots whose release was lost, which no claim does while there are slots to spare. */
  reclaim(): Promise<void> {
    return this.checkStale([...this.slots.values()]);
  }

  codes(): string[] {
    return [...this.slots.keys()];
  }

  private obstacle(code: string, { address }: SlotClaim): { cap: MatchCap; slots: Slot[] } | null {
    const { MAX_MATCHES, MAX_MATCHES_PER_ADDRESS } = this.settings;
    const others = [...this.slots.values()].filter((slot) => slot.code !== code);
    const own = others.filter(({ stored }) => stored.address === address);
    if (own.length >= MAX_MATCHES_PER_ADDRESS) {
      return { cap: 'MAX_MATCHES_PER_ADDRESS', slots: own };
    }
    return others.length >= MAX_MATCHES ? { cap: 'MAX_MATCHES', slots: others } : null;
  }

  /** Claims that overlap share their checks. */
  private async checkStale(slots: Slot[]): Promise<void> {
    const since = this.ports.now() - TRUSTED_MS;
    const doubtful = slots
      .filter(({ checkedAt }) => checkedAt <= since)
      .sort((a, b) => a.checkedAt - b.checkedAt)
      .slice(0, CHECKS_PER_CLAIM);
    for (const slot of doubtful) slot.checking ??= this.check(slot);
    await Promise.all(doubtful.map(({ checking }) => checking));
  }

  private async check(slot: Slot): Promise<void> {
    const { ports } = this;
    const { code, stored } = slot;
    const needed = await ports.rooms.needsSlot(code).catch((error) => {
      ports.log('slot_check_failed', { room: code, error: String(error) });
      return null;
    });
    const now = ports.now();
    slot.checking = undefined;
    slot.checkedAt = now;
    // The room has claimed or released since it was asked.
    if (this.slots.get(code) !== slot) return;
    const silentSince = needed === null ? (stored.silentSince ?? now) : null;
    if (needed === false || now - (silentSince ?? now) >= DEAD_MS) {
      ports.log('slot_reclaimed', { room: code, match: stored.matchId });
      this.free(code);
    } else if (silentSince !== stored.silentSince) {
      slot.stored = { ...stored, silentSince };
      ports.storage.put(code, slot.stored);
    }
  }

  private free(code: string): void {
    this.slots.delete(code);
    this.ports.storage.delete(code);
  }
}
