import { directorySettings } from '../../src/kit/directory/settings.ts';
import { Slots } from '../../src/kit/directory/slots.ts';
import type { FakeClock } from './clock.ts';

const LEG_MS = 5;
const PATIENCE_MS = 5000;

/** The real cap on matches, a few milliseconds away from a room. */
export class FakeDirectory {
  readonly slots: Slots;
  readonly counts = { calls: 0, rows: 0 };
  /** Each time that the room said whether it has a pilot. */
  readonly occupancy: boolean[] = [];
  /** While it is down, a claim fails after a wait, and a release is lost. */
  down = false;
  private readonly clock: FakeClock;

  constructor(clock: FakeClock, needsSlot: (code: string) => boolean, vars = {}) {
    this.clock = clock;
    const write = () => void this.counts.rows++;
    const ports = {
      now: () => clock.now,
      log() {},
      rooms: { needsSlot: async (code) => needsSlot(code) },
      storage: { list: () => [], put: write, delete: write },
    };
    this.slots = new Slots(ports, directorySettings.parse(vars));
  }

  async claim(code, claim) {
    this.counts.calls++;
    const { down } = this;
    await this.wait(down ? PATIENCE_MS : LEG_MS);
    if (down) throw new Error('The directory is down');
    const answer = await this.slots.claim(code, claim);
    await this.wait(LEG_MS);
    return answer;
  }

  release(code, matchId) {
    this.counts.calls++;
    if (!this.down) this.clock.later(LEG_MS, () => this.slots.release(code, matchId));
  }

  occupy(occupied: boolean) {
    this.counts.calls++;
    this.counts.rows++;
    this.occupancy.push(occupied);
  }

  private wait(ms: number) {
    return new Promise<void>((resolve) =>
      this.clock.later(ms, () => {
        this.clock.awaitPromises();
        resolve();
      }),
    );
  }
}
