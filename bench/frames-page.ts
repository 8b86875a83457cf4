// The half of the frames measure that runs in the browser.

import { Predictor } from '../src/kit/client/prediction/predictor.ts';
import { Casualties } from '../src/shooter/client/casualties.ts';
import { Poses } from '../src/shooter/client/poses.ts';
import { shooter } from '../src/shooter/game.ts';
import {
  createWorld,
  type Entry,
  type GameWorld,
  type MatchSetup,
  shipAt,
  step,
  TICK_MS,
} from '../src/shooter/sim/index.ts';
import * as expedition from '../src/shooter/web/expedition/playfield/index.ts';
import * as waves from '../src/shooter/web/playfield/index.ts';

const SEAT = 1;

export interface Script {
  readonly setup: MatchSetup;
  readonly journal: readonly Entry[];
  /** Ticks before this one are played without being drawn. */
  readonly from: number;
  readonly rollbackTicks: number;
}

/** Times are in milliseconds. */
export interface Sample {
  readonly entities: number;
  readonly rolledBack: boolean;
  readonly rollback: number;
  readonly frame: number;
}

const entitiesIn = ({ ships, missiles, enemies, enemyMissiles, powerUps }: GameWorld) =>
  ships.length + missiles.length + enemies.length + enemyMissiles.length + powerUps.length;

/** Keys for an empty seat change nothing in the world, but no guess can have foreseen them. */
const UNFORESEEN: Entry = [{ type: 'keys', seat: 4, keys: 0 }];

/** Draws a frame for each tick, so every frame has the events that three would share at 60 Hz. */
export async function play({ setup, journal, from, rollbackTicks }: Script): Promise<Sample[]> {
  const confirmed = createWorld(setup);
  const { createPlayfield } = confirmed.journey ? expedition : waves;
  const playfield = await createPlayfield(document.body, { reducedMotion: false });
  for (const entry of journal.slice(0, from)) step(confirmed, entry);
  const predictor = new Predictor(shooter, confirmed, SEAT, shipAt(confirmed, SEAT)?.keys ?? 0);
  const casualties = new Casualties();
  const poses = new Poses();
  const samples: Sample[] = [];

  for (const entry of journal.slice(from)) {
    await new Promise(requestAnimationFrame);
    const { rollbacks } = predictor;
    const began = performance.now();
    predictor.confirm([...entry, ...UNFORESEEN]);
    const tick = confirmed.tick + rollbackTicks;
    const worlds = predictor.predict(tick);
    const rollback = performance.now() - began;

    const now = tick * TICK_MS;
    const events = predictor.events.take();
    casualties.note(events, tick);
    const [previous, next] = [casualties.hide(worlds.previous), casualties.hide(worlds.next)];
    const picture = { previous, next, confirmed, alpha: 0.5, seat: SEAT };
    playfield.draw({ ...picture, poses: poses.update(picture, now), events, stalled: false }, now);
    const frame = performance.now() - began;
    const rolledBack = predictor.rollbacks > rollbacks;
    samples.push({ entities: entitiesIn(next), rolledBack, rollback, frame });
  }
  return samples;
}
