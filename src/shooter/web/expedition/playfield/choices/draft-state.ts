// What a pilot's draft looks like, when prediction may be ahead of the room or wrong.
import type { Offer, Outfit } from '../../../../sim/index.ts';

/** A lock that a correction has undone is shown for this long, since the next tick mostly redoes it. */
const LOCK_GRACE_MS = 350;

/** An upgrade that the ship has touched, and that the room has yet to give. */
export interface Lock {
  readonly upgrade: number;
  readonly offer: Offer;
}

/** Nothing here says that an upgrade is taken. Only the room's `upgradeTaken` does. */
export class DraftState {
  /** By draft, as each was last seen. */
  readonly #offers = new Map<number, Offer>();
  #lock: (Lock & { draft: number; at: number }) | undefined;

  update(predicted: Outfit, confirmed: Outfit, now: number): { offer: Offer | null; lock?: Lock } {
    for (const { drafted, offer } of [confirmed, predicted]) {
      if (offer) this.#offers.set(drafted, offer);
    }
    const draft = confirmed.drafted;
    const upgrade = predicted.build.upgrades[confirmed.build.upgrades.length];
    const offer = this.#offers.get(draft);
    if (upgrade !== undefined && offer?.upgrades.includes(upgrade)) {
      this.#lock = { upgrade, offer, draft, at: now };
    } else if (this.#lock && (this.#lock.draft !== draft || now - this.#lock.at > LOCK_GRACE_MS)) {
      this.#lock = undefined;
    }
    const isLocked = this.#lock?.draft === predicted.drafted;
    return { offer: isLocked ? null : predicted.offer, lock: this.#lock };
  }
}
