import type { GameWorld } from '../sim/index.ts';
import { Bot } from './bot.ts';

/** The bot that flies beside people: in a room's empty seats, and in a replay that is taken over. */
export const wingmanBot = (world: GameWorld, seat: number): Bot =>
  new Bot({ seat, skill: 'middling', seed: world.setup.seed, wingman: true });
