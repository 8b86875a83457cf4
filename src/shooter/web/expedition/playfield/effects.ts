// What an expedition's events set off.
import { Cell, COLUMNS, ROWS } from '../../../sim/expedition/cells.ts';
import { columnAt, drawnCell, screenOf } from '../../../sim/expedition/terrain/terrain.ts';
import { type Bonus, type GameEvent, PIXEL, row, Stage } from '../../../sim/index.ts';
import { SEAT_COLOURS } from '../../art/index.ts';
import { RUPTURE } from '../../playfield/bosses/death.ts';
import type { CrewView } from '../../playfield/crew-view.ts';
import { BURSTS, type Emitter } from '../../playfield/effects/bursts.ts';
import { inPixels, type Point } from '../../playfield/interpolation.ts';
import { tintOf, UNTINTED } from '../../playfield/render/layer.ts';
import { HEIGHT, WIDTH } from '../../playfield/render/screen.ts';
import type { Scene } from '../../playfield/scene.ts';
import { LOCK_COLOUR } from '../looks/lock.ts';
import { GOLD } from './choices/gates.ts';
import { LARGE } from './creatures/marks.ts';
import { coreTint } from './creatures/poses.ts';
import type { Moment } from './moment.ts';
import { TILE } from './painter/jobs.ts';

export const BONUS_WORDS: Readonly<Record<Bonus, string>> = {
  close: 'CLOSE',
  formation: 'FORMATION',
  rescue: 'RESCUE',
  sector: 'SECTOR CLEAR',
  victory: 'LAP BONUS',
};
const BONUS_SIZES = { close: 1.2, formation: 1.8, rescue: 1.8, sector: 2.4, victory: 2.4 };

const GOLD_TINT = tintOf(GOLD);
const LOCK_TINT = tintOf(LOCK_COLOUR);
const DUST_TINT = tintOf('#d9c2a0');
const COLD_TINT = tintOf('#a8d8ff');
const FIREWORK_TINTS = [GOLD, ...SEAT_COLOURS].map(tintOf);
const CLOSE_GAP_MS = 700;
const FIREWORK_GAP_MS = 380;

const RUBBLE: readonly Emitter[] = [
  { look: 'shard', ms: 600, size: [1.7, 0.7], count: 6, reach: 110, tinted: true },
  { look: 'glow', ms: 260, size: [1.6, 2.2], tinted: true },
];

const GRAZE: readonly Emitter[] = [
  { look: 'spark', ms: 300, size: [0.9, 0.3], count: 4, reach: 70 },
  { look: 'shockwave', ms: 240, size: [0.3, 0.75], tinted: true },
];

const FIREWORK: readonly Emitter[] = [
  { look: 'spark', ms: 1300, size: [1.8, 0.4], count: 36, reach: 240, tinted: true },
  { look: 'flare', ms: 1100, size: [0.5, 0.1], count: 10, reach: 200, tinted: true },
  { look: 'glow', ms: 700, size: [3, 7], tinted: true },
];

export function createEffects({ seatTint }: Scene, { particles, popups, shake }: CrewView) {
  let fireworkAt = 0;
  let closeAt = 0;

  function explode(moment: Moment, kind: number, points: number, at: Point): void {
    const species = row(moment.content.species, kind);
    const area = (species.width * species.height) / PIXEL ** 2;
    const isPart = moment.content.sectors.some(({ boss }) =>
      boss.parts.some((part) => part.species === species),
    );
    const small = area < 2800 ? BURSTS.pop : BURSTS.kill;
    const burst = area < LARGE ? (isPart ? BURSTS.kill : small) : isPart ? RUPTURE : BURSTS.death;
    particles.burst(burst, at, coreTint(moment, species), moment.now);
    if (isPart || area >= LARGE) shake(isPart ? 10 : 4, moment.now);
    popups.score(at, points, UNTINTED, isPart ? 2 : 1.1, moment.now);
  }

  /** Each door that has just opened goes in a flash of its lock's colour. */
  function unlock(moment: Moment): void {
    const first = columnAt(moment, 0);
    for (let column = first; column <= first + COLUMNS; column++) {
      if (!(moment.journey.unlocked & (1 << screenOf(column)))) continue;
      for (let cellRow = 0; cellRow < ROWS; cellRow++) {
        if (drawnCell(moment, column, cellRow) !== Cell.locked) continue;
        const at = { x: (column + 0.5) * TILE - moment.scroll, y: (cellRow + 0.5) * TILE };
        particles.burst(RUBBLE, at, LOCK_TINT, moment.now);
      }
    }
  }

  function announce(reason: Bonus, points: number, at: Point, now: number): void {
    const size = BONUS_SIZES[reason];
    // Close kills come in runs, right in front of the ship, where more text would hide the fire.
    if (reason === 'close') {
      if (Math.abs(now - closeAt) < CLOSE_GAP_MS) return;
      closeAt = now;
      popups.say({ x: at.x, y: at.y + 14 }, BONUS_WORDS.close, GOLD_TINT, size, now);
      return;
    }
    // The word goes over its points, and both over the points for the kill itself. A lap's go below.
    const y = Math.max(100 * size, at.y) - 26 * size + (reason === 'victory' ? 190 : 0);
    popups.score({ x: at.x, y }, points, GOLD_TINT, size, now);
    popups.say({ x: at.x, y: y + 44 - 22 * size }, BONUS_WORDS[reason], GOLD_TINT, size, now);
  }

  return {
    play(moment: Moment, event: GameEvent): void {
      const { now } = moment;
      const at = 'x' in event ? inPixels(event) : { x: 0, y: 0 };
      const tint = seatTint('seat' in event ? event.seat : 0);
      const ship = moment.ships.find((each) => 'seat' in event && each.ship.seat === event.seat);
      switch (event.type) {
        case 'enemyHit':
          particles.burst(BURSTS.hit, at, tint, now);
          break;
        case 'enemyKilled':
          explode(moment, event.kind, event.points, at);
          break;
        case 'wallBroken':
          particles.burst(RUBBLE, at, DUST_TINT, now);
          break;
        case 'doorsUnlocked':
          unlock(moment);
          break;
        case 'shotStopped':
          if (event.by === 'armour') particles.burst(BURSTS.blocked, at, COLD_TINT, now);
          else particles.burst(BURSTS.scratch, at, tint, now);
          break;
        case 'grazed':
          particles.burst(GRAZE, ship ?? at, tint, now);
          break;
        case 'gateEntered':
          if (ship) particles.burst(BURSTS.arrival, ship, tint, now);
          break;
        case 'bonus':
          announce(event.reason, event.points, at, now);
          break;
      }
    },
    /** Fireworks, for as long as the crew rests on its victory. */
    celebrate({ frame, now }: Moment): void {
      const isWon = frame.confirmed.journey?.stage === Stage.victory;
      if (!isWon || Math.abs(now - fireworkAt) < FIREWORK_GAP_MS) return;
      fireworkAt = now;
      const at = {
        x: WIDTH * (0.1 + 0.6 * Math.random()),
        y: HEIGHT * (0.15 + 0.6 * Math.random()),
      };
      const tint = row(FIREWORK_TINTS, Math.floor(Math.random() * FIREWORK_TINTS.length));
      particles.burst(FIREWORK, at, tint, now);
    },
  };
}
