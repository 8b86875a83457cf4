import { describe, expect, test, vi } from 'vitest';
import { createWorld, EnemyShot, HOME, Stage, step } from '../../src/shooter/sim/index.ts';
import { EXPEDITION_1 } from '../../src/shooter/sim/rulesets/expedition/index.ts';
import { EFFECTS, plain } from '../../src/shooter/web/sound/effects.ts';
import { Conductor } from '../../src/shooter/web/sound/expedition/conductor.ts';
import { EXPEDITION_EFFECTS as FX } from '../../src/shooter/web/sound/expedition/effects.ts';
import { LIBRARY } from '../../src/shooter/web/sound/expedition/music/index.ts';
import {
  CALM,
  FANFARE,
  HOMECOMING,
} from '../../src/shooter/web/sound/expedition/music/interludes.ts';
import { pitchClass, readBar } from '../../src/shooter/web/sound/music/notation.ts';
import { arrange, stepsPerBar } from '../../src/shooter/web/sound/music/score.ts';
import { Sequencer } from '../../src/shooter/web/sound/music/sequencer.ts';
import { TRACKS } from '../../src/shooter/web/sound/music/tracks.ts';
import { endOf, QUICK_ATTACK } from '../../src/shooter/web/sound/tone.ts';
import { VoiceLimit } from '../../src/shooter/web/sound/voices.ts';
import '../../src/shooter/game.ts';

const { sectors, upgrades } = EXPEDITION_1.content;
const MUSIC = await Promise.all(sectors.map(async ({ id }) => (await LIBRARY[id]()).MUSIC));
const ALL = [
  ...MUSIC.flatMap((music, index) =>
    Object.entries(music).map(([use, track]) => [`${sectors[index].id} ${use}`, track]),
  ),
  ...Object.entries({ CALM, FANFARE, HOMECOMING }),
];

/** The greatest sum of a track's envelopes, which no sample of it can pass by much. */
function peakOf(track) {
  const seconds = 15 / track.beatsPerMinute;
  const levels = [];
  for (const [bar, notes] of arrange(track).entries()) {
    for (const { instrument, step, length } of notes) {
      for (const tone of instrument(440, length * seconds)) {
        const { gain, attack = QUICK_ATTACK, hold = 0, decay } = tone;
        for (let later = 0; later * seconds < endOf(tone); later++) {
          const age = later * seconds + QUICK_ATTACK;
          const at = bar * stepsPerBar(track) + step + later;
          const share = Math.min(1, age / attack, 0.005 ** ((age - attack - hold) / decay));
          levels[at] = (levels[at] ?? 0) + gain * share;
        }
      }
    }
  }
  return Math.max(...levels.filter(Boolean));
}
const CLASSIC_PEAK = Math.max(...Object.values(TRACKS).map(peakOf));

describe.each(ALL)('%s', (_, track) => {
  test('has whole bars in its key, each starting on a note of its chord', () => {
    const key = track.key.split(' ').map(pitchClass);
    const notes = arrange(track).flat();
    expect(notes.filter(({ pitch }) => pitch !== 0 && !key.includes(pitch % 12))).toEqual([]);
    for (const text of track.sections.flatMap(({ tune }) => tune)) {
      const { chord, melody } = readBar(text, stepsPerBar(track));
      expect(
        chord.map((note) => note % 12),
        text,
      ).toContain(melody[0].pitch % 12);
    }
  });

  test("peaks near classic's music, which the mixer is set for", () => {
    expect(peakOf(track)).toBeLessThan(CLASSIC_PEAK * 1.1);
    expect(peakOf(track)).toBeGreaterThan(CLASSIC_PEAK / 4);
  });
});

test('no two sectors share a tempo, a key, a groove, a band or a tune', () => {
  const traits = [
    ({ beatsPerMinute }) => beatsPerMinute,
    ({ key }) => key,
    ({ sections }) => sections[0].groove.bass,
    ({ band, sections }) =>
      [sections[0].lead, ...Object.values(band)].map(({ name }) => name).join(),
  ];
  for (const trait of traits)
    expect(new Set(MUSIC.map(({ flight }) => trait(flight))).size).toBe(sectors.length);
  const tunes = MUSIC.flatMap(({ flight }) => flight.sections.map(({ tune }) => tune.join()));
  expect(new Set(tunes).size).toBe(2 * sectors.length);
});

test('a track in 7/8 gives way on its own bar line, and the fanfare plays once', () => {
  const { flight } = MUSIC[sectors.findIndex(({ id }) => id === 'foundry')];
  const sequencer = new Sequencer(0);
  const tracks = Array.from({ length: 300 }, (_, tenth) => {
    sequencer.request(tenth < 20 ? flight : FANFARE);
    return sequencer.take(tenth / 10).map(({ track }) => track);
  }).flat();
  expect([tracks.indexOf(FANFARE), tracks.indexOf(CALM)]).toEqual([28, 28 + 4 * 16]);
  expect(tracks.at(-1)).toBe(CALM);
});

function worldWith(journey = {}) {
  const world = createWorld({ ruleset: EXPEDITION_1.id, seed: 7, speedPercent: 100 });
  step(world, [{ type: 'join', seat: 1, run: 0, skin: 0 }]);
  Object.assign(world.journey, journey);
  return world;
}

test('the music follows the journey, in whatever order a replay visits it', async () => {
  const conductor = new Conductor();
  const route = [{ sector: 8, terms: 0 }];
  const fight = (health) => ({ route, stage: Stage.boss, boss: { health, maxHealth: 100 } });
  expect(conductor.trackFor(worldWith())).toBeNull();
  for (const [journey, track] of [
    [fight(10), MUSIC[8].climax],
    [{}, MUSIC[0].flight],
    [{ stage: Stage.victory }, FANFARE],
    [fight(90), MUSIC[8].boss],
    [{ stage: Stage.rest }, CALM],
    [{ stage: Stage.warp, gates: [{ sector: HOME }], chosen: 0 }, HOMECOMING],
    [{ route }, MUSIC[8].flight],
  ]) {
    await vi.waitFor(() => expect(conductor.trackFor(worldWith(journey))).toBe(track));
  }
  expect(conductor.trackFor({ ...worldWith(), over: true })).toBe(TRACKS.gameOver);
});

test("a gate's music is fetched once, ahead, and classic's plays if that fails", async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const caverns = vi.fn(() => Promise.reject(new Error('offline')));
  const conductor = new Conductor({ caverns });
  const route = [{ sector: 1, terms: 0 }];
  conductor.trackFor(worldWith({ stage: Stage.rest, gates: route }));
  expect(caverns).toHaveBeenCalledOnce();
  await vi.waitFor(() => expect(conductor.trackFor(worldWith({ route }))).toBe(TRACKS.firstStage));
  expect(conductor.trackFor(worldWith({ route, stage: Stage.boss, boss: {} }))).toBe(TRACKS.boss);
  expect(caverns).toHaveBeenCalledOnce();
  warn.mockRestore();
});

const frameOf = (world, rest) => ({
  previous: world,
  next: world,
  confirmed: world,
  events: [],
  seat: 1,
  ...rest,
});
const effectsOf = (sounds) => sounds.map(({ effect }) => effect);

test.each([
  [{ type: 'grazed' }, [FX.graze]],
  [{ type: 'grazed', seat: 2 }, []],
  [{ type: 'wallBroken' }, [FX.wallBroken]],
  [{ type: 'shotStopped', by: 'armour' }, [FX.deflected]],
  [{ type: 'shotStopped', by: 'wall' }, []],
  [{ type: 'enemyFired', kind: EnemyShot.shell }, [FX.shell]],
  [{ type: 'enemyFired', kind: EnemyShot.bolt }, [EFFECTS.bolt]],
  [{ type: 'bonus', reason: 'rescue' }, [FX.rescue]],
  [{ type: 'upgradeUsed', upgrade: upgrades.findIndex(({ id }) => id === 'aegis') }, [FX.saved]],
  [{ type: 'gateChosen' }, [FX.gateChosen, FX.warp]],
  [{ type: 'bossKilled', kind: 8 }, [EFFECTS.bossKilled]],
])('%o has its sound', (event, effects) => {
  const frame = frameOf(worldWith(), { events: [{ seat: 1, ...event }] });
  expect(effectsOf(new Conductor().soundsOf(frame))).toEqual(effects);
});

test("a kill rises with the chain, and a boss's part is known after it has gone", () => {
  const conductor = new Conductor();
  const kill = (journey) =>
    conductor.soundsOf(
      frameOf(worldWith(journey), { events: [{ type: 'enemyKilled', id: 9, seat: 1 }] }),
    )[0];
  expect([0, 70, 140].map((chain) => kill({ chain }).semitones)).toEqual([0, 10, 19]);
  conductor.soundsOf(
    frameOf({ ...worldWith({ stage: Stage.boss }), enemies: [{ id: 9, brain: { part: true } }] }),
  );
  expect(kill({ stage: Stage.boss }).effect).toBe(FX.partDestroyed);
});

test('a beam, an offer and a turn of the pod sound once, and not at a seek', () => {
  const conductor = new Conductor();
  const world = worldWith();
  const hear = (rest) => effectsOf(conductor.soundsOf(frameOf(world, rest)));
  expect(hear()).toEqual([]);
  world.journey.rays = [{ id: 1, live: false }];
  expect([hear(), hear()]).toEqual([[FX.rayWarning], []]);
  world.journey.rays = [{ id: 1, live: true }];
  world.ships[0].outfit.offer = { upgrades: [0], x: 0, age: 0 };
  world.ships[0].force.side *= -1;
  expect([hear(), hear()]).toEqual([[FX.rayBurn, FX.offer, FX.podTurned], []]);
  world.journey.rays = [{ id: 2, live: true }];
  expect(hear({ film: { clock: 0, take: 1 } })).toEqual([]);
});

test('a second of shots on armour is a few pings', () => {
  const limit = new VoiceLimit();
  const heard = Array.from({ length: 60 }, (_, frame) =>
    limit.admit(plain(FX.deflected), frame / 60),
  );
  expect(heard.filter(Boolean)).toHaveLength(7);
});
