import type { Frame } from '../../../client/frame.ts';
import { rulesetOf, shooterOf } from '../../../sim/index.ts';
import type { Point } from '../interpolation.ts';

export const FIZZLE_MS = 380;
const MAX_FIZZLES = 300;

interface Fizzle extends Point {
  readonly at: number;
}

/** Finds the shots that vanished when their enemy died, since the game reports only the death. */
export class Fizzles {
  live: Fizzle[] = [];
  /** The id, x and y of each missile in the last frame, flat so that noting one allocates nothing. */
  readonly #drawn: number[] = [];
  #length = 0;

  /** Starts a frame. Each shot of the last frame whose enemy has since died becomes a fizzle. */
  begin({ events, next }: Frame, now: number): void {
    this.live = this.live.filter(({ at }) => at <= now && now - at < FIZZLE_MS);
    const dead = new Set(events.flatMap((event) => (event.type === 'enemyKilled' ? event.id : [])));
    if (dead.size > 0 && rulesetOf(next.setup.ruleset).enemyMissile.diesWithShooter) {
      for (let place = 0; place < this.#length && this.live.length < MAX_FIZZLES; place += 3) {
        if (!dead.has(shooterOf(this.#drawn[place] ?? 0))) continue;
        this.live.push({ x: this.#drawn[place + 1] ?? 0, y: this.#drawn[place + 2] ?? 0, at: now });
      }
    }
    this.#length = 0;
  }

  note(id: number, x: number, y: number): void {
    this.#drawn[this.#length++] = id;
    this.#drawn[this.#length++] = x;
    this.#drawn[this.#length++] = y;
  }
}
