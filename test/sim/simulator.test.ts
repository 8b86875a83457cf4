import { afterEach, expect, test, vi } from 'vitest';
import { Predictor } from '../../src/kit/client/prediction/predictor.ts';
import { JournalStore } from '../../src/kit/room/match/journal-store.ts';
import { Outbox } from '../../src/kit/room/state/outbox.ts';
import { GAMES } from './rig.ts';
import { simulate } from './simulate.ts';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

afterEach(() => vi.restoreAllMocks());

test.each(SEEDS.flatMap((seed) => Object.keys(GAMES).map((name) => [seed, name])))(
  'seed %i of the %s heals',
  async (seed, name) => {
    expect((await simulate(seed, { game: GAMES[name] })).runs).toBeGreaterThan(0);
  },
);

const PLANTED = {
  'a journal that is not flushed with a score': [
    () => vi.spyOn(JournalStore.prototype, 'flush').mockImplementation(() => {}),
    /outran the journal/,
  ],
  'an outbox that forgets its reports on waking': [
    () => {
      const { add } = Outbox.prototype;
      vi.spyOn(Outbox.prototype, 'add').mockImplementation(function (report, topic) {
        add.call(this, report, topic);
        const key = this.keys.at(-1);
        this.ports.storage.delete(key);
        this.read = () => report;
      });
    },
    /not the runs that were flown/,
  ],
  'a client that overlooks a leave': [
    () => {
      const { confirm } = Predictor.prototype;
      vi.spyOn(Predictor.prototype, 'confirm').mockImplementation(function (entry) {
        confirm.call(
          this,
          entry.filter(({ type }) => type !== 'leave'),
        );
      });
    },
    /world differ/,
  ],
};

test.each(Object.keys(PLANTED))('the simulator finds %s', async (name) => {
  const [plant, symptom] = PLANTED[name];
  plant();
  const search = async () => {
    for (let seed = 1; seed <= 300; seed++) {
      // One fault can have several symptoms, and which comes first depends on the seed.
      await simulate(seed).catch((error) => {
        if (symptom.test(error.message)) throw error;
      });
    }
  };
  await expect(search()).rejects.toThrow(symptom);
});
