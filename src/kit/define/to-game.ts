// Fills the kit's interface from a definition.
import { clamp } from '../clamp.ts';
import type { Entry } from '../game/entry.ts';
import { defaultOptions, type Game } from '../game/game.ts';
import { copyData } from './data/copy.ts';
import { type GameDefinition, modeOf } from './definition.ts';
import { GameError } from './errors.ts';
import { inputLayout } from './input.ts';
import { MAX_EVENTS_PER_TICK, MAX_SCORE } from './limits.ts';
import { randomFor } from './random.ts';
import { decodeState, type EmittedEvent, encodeState, idOfRun, type MatchState } from './state.ts';

export type DefinedGame = Game<MatchState, EmittedEvent>;

const CONFIRMED = new Set(['confirmed']);

/** `edgewing check` refuses a score that needs this. In a room, the nearest sound one is kept. */
const soundScore = (score: number): number => clamp(Math.floor(score) || 0, 0, MAX_SCORE);

export function toGame(definition: GameDefinition): DefinedGame {
  const { id, seats, tickRate } = definition;
  const layout = inputLayout(definition.input);
  const defaults = defaultOptions(definition.options ?? {});
  const runOf = (state: MatchState, run: number) => state.runs.find((item) => item.run === run);
  const scoreOf = (state: MatchState, run: number) =>
    soundScore(definition.score(state.world, idOfRun(run)));

  function keepScore(state: MatchState, run: number): void {
    const record = runOf(state, run);
    if (record) record.score = scoreOf(state, run);
  }

  function apply(state: MatchState, entry: Entry): void {
    for (const command of entry) {
      const { seat } = command;
      const player = state.present.find((item) => item.seat === seat);
      if (command.type === 'keys' && player) player.keys = command.keys;
      if (command.type === 'leave' && player) {
        keepScore(state, player.run);
        state.present = state.present.filter((item) => item !== player);
      }
      if (command.type !== 'join' || player) continue;
      const { run } = command;
      if (state.present.some((item) => item.run === run)) continue;
      state.present = [...state.present, { seat, run, keys: 0 }].sort((a, b) => a.seat - b.seat);
      if (!runOf(state, run)) state.runs.push({ run, ticks: 0, players: 0, score: 0 });
    }
  }

  function step(state: MatchState, entry: Entry): EmittedEvent[] {
    const events: EmittedEvent[] = [];
    const tick = ++state.tick;
    if (state.over) return events;
    const before = state.present.map(({ run }) => idOfRun(run));
    apply(state, entry);
    const players = state.present.map(({ seat, run, keys }) => ({
      id: idOfRun(run),
      seat,
      input: layout.unpack(keys),
    }));
    const ids = players.map((player) => player.id);
    definition.step(state.world, {
      tick,
      players,
      joined: ids.filter((player) => !before.includes(player)),
      left: before.filter((player) => !ids.includes(player)),
      options: { ...defaults, ...state.setup.options },
      random: randomFor(state.setup.seed, tick),
      emit(event, options) {
        if (events.length === MAX_EVENTS_PER_TICK) {
          throw new GameError(`A tick may emit at most ${MAX_EVENTS_PER_TICK} events.`);
        }
        events.push({
          type: options?.confirmed ? 'confirmed' : 'predicted',
          data: copyData(event),
        });
      },
      end() {
        state.over = true;
      },
    });
    for (const record of state.runs) {
      if (!ids.includes(idOfRun(record.run))) continue;
      record.ticks++;
      record.players = Math.max(record.players, ids.length);
      if (state.over) keepScore(state, record.run);
    }
    return events;
  }

  return {
    seats,
    tickRate,
    inputBits: layout.bits,
    buttons: layout.buttonMask,
    axes: (keys) => Object.values(layout.unpack(keys)).filter((value) => typeof value === 'number'),
    skins: 1,
    modes: { [modeOf(definition)]: id },
    options: definition.options && { [modeOf(definition)]: definition.options },
    minPlayers: definition.minPlayers,
    lowerIsBetter: definition.lowerIsBetter,
    ...(definition.cooperative && { cooperativeModes: [modeOf(definition)] }),
    previous: definition.previous?.map(toGame) ?? [],
    hasRuleset: (ruleset) => ruleset === id,
    create(setup) {
      const options = { ...defaults, ...setup.options };
      // A copy, so that a constant which `create` returns is not shared between matches.
      const made: unknown = definition.create({ random: randomFor(setup.seed, 0), options });
      if (typeof made !== 'object' || made === null) {
        throw new GameError(
          `create must return the world, as an object, but gave ${String(made)}.`,
        );
      }
      const state = { setup, tick: 0, over: false, present: [], runs: [], world: made };
      return decodeState(encodeState(state));
    },
    step,
    copy: copyData,
    encode: encodeState,
    decode: decodeState,
    playerAt: (state, seat) => state.present.find((player) => player.seat === seat),
    result(state, run) {
      const record = runOf(state, run);
      if (!record) return undefined;
      const playing = !state.over && state.present.some((player) => player.run === run);
      return {
        score: playing ? scoreOf(state, run) : record.score,
        duration: Math.floor(record.ticks / tickRate),
        players: record.players,
      };
    },
    confirmedEvents: CONFIRMED,
  };
}
