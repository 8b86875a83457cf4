import type { Frame } from '../../../client/frame.ts';
import type { Content } from '../../../sim/expedition/content.ts';
import { isExpedition } from '../../../sim/expedition/systems.ts';
import { type GameWorld, HOME, rulesetOf, Stage } from '../../../sim/index.ts';
import type { Sound } from '../effects.ts';
import { soundsOf } from '../event-sounds.ts';
import type { Track } from '../music/score.ts';
import { TRACKS, trackFor } from '../music/tracks.ts';
import { onDemand } from '../on-demand.ts';
import { changeSounds, type Watched, watch } from './changes.ts';
import { expeditionSounds } from './event-sounds.ts';
import { LIBRARY } from './music/index.ts';
import { CALM, FANFARE, HOMECOMING } from './music/interludes.ts';

function contentOf({ setup }: GameWorld): Content {
  const rules = rulesetOf(setup.ruleset);
  if (!isExpedition(rules)) throw new TypeError(`${setup.ruleset} is not an expedition`);
  return rules.content;
}

const isHomeward = ({ journey }: GameWorld): boolean =>
  journey?.stage === Stage.warp && journey.gates[journey.chosen]?.sector === HOME;

/** Chooses an expedition's music and sounds. */
export class Conductor {
  private readonly downloads;
  /** Remembered, because a part has left the world by the time that its death is heard. */
  private readonly parts = new Set<number>();
  private watched: Watched | undefined;

  constructor(library = LIBRARY) {
    this.downloads = new Map(Object.entries(library).map(([id, load]) => [id, onDemand(load)]));
  }

  /** The music for the confirmed world, or null while it downloads. It is classic's if that fails. */
  trackFor(world: GameWorld): Track | null {
    const { journey } = world;
    if (!journey || world.over || isHomeward(world)) return this.endingOf(world);
    // Asking now has the next sector's music here before the warp ends.
    for (const gate of journey.gates) this.musicOf(world, gate.sector);
    if (journey.stage === Stage.victory) return FANFARE;
    if (journey.stage > Stage.boss) return CALM;
    const download = this.musicOf(world, journey.route.at(-1)?.sector ?? 0);
    if (download?.pending) return null;
    if (!download?.value) return trackFor(world);
    const { flight, boss, climax = boss } = download.value.MUSIC;
    if (!journey.boss) return flight;
    return journey.boss.health * 2 < journey.boss.maxHealth ? climax : boss;
  }

  endingOf(world: GameWorld): Track {
    return isHomeward(world) ? HOMECOMING : TRACKS.gameOver;
  }

  soundsOf(frame: Frame): Sound[] {
    const { previous, next, events, seat, stalled } = frame;
    if (next.journey?.stage === Stage.flight) this.parts.clear();
    for (const world of [previous, next]) {
      for (const { id, brain } of world.enemies) if (brain?.part) this.parts.add(id);
    }
    const choose = expeditionSounds(contentOf(next), this.parts);
    const before = this.watched;
    this.watched = watch(frame);
    return [
      ...(before && !stalled ? changeSounds(before, this.watched) : []),
      ...events.flatMap((event) => soundsOf(event, next, seat, choose)),
    ];
  }

  private musicOf(world: GameWorld, sector: number) {
    return this.downloads.get(contentOf(world).sectors[sector]?.id ?? '')?.();
  }
}
