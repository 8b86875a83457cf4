import type { Bulletin, Chapter, NameOf } from '../../../../kit/web/index.ts';
import type { Frame } from '../../../client/frame.ts';
import { isEnraged } from '../../../sim/expedition/pressure.ts';
import { sectorOf, type Terrain } from '../../../sim/expedition/terrain/terrain.ts';
import { type GameEvent, type GameWorld, HOME, row, Stage, shipAt } from '../../../sim/index.ts';
import { crewBulletin } from '../../hud/bulletins.ts';
import { expeditionOf, offersAnotherLap } from './reading.ts';

function gateBulletin({ content }: Terrain, sector: number, terms: number): Bulletin {
  if (sector === HOME) return { title: 'Heading home', tone: 'reward' };
  const { risk, reward } = row(content.terms, terms);
  return { title: `To ${row(content.sectors, sector).name}`, text: `${risk} · ${reward}` };
}

function eventBulletin(
  event: GameEvent,
  expedition: Terrain,
  frame: Frame,
  nameOf: NameOf,
): Bulletin | null {
  const { content, journey } = expedition;
  const bossOf = (sector: number) => row(content.sectors, sector).boss.name;
  switch (event.type) {
    case 'bossWarning':
      return { title: 'Warning', text: `${bossOf(event.kind)} approaching`, tone: 'warning' };
    case 'bossKilled':
      return { title: `${bossOf(event.kind)} destroyed`, tone: 'reward' };
    case 'victory': {
      const text = `Lap ${event.id} complete · ${journey.score.toLocaleString('en')} points`;
      return { title: 'Victory', text, tone: 'triumph' };
    }
    case 'gateChosen':
      return gateBulletin(expedition, event.sector, event.terms);
    case 'gateEntered':
      return event.seat === frame.seat ? null : { text: `${nameOf(event.seat)} picked a gate` };
    case 'upgradeTaken':
      return { text: `${nameOf(event.seat)}: ${row(content.upgrades, event.upgrade).name}` };
    case 'doorsUnlocked':
      return { text: 'Doors unlocked' };
    default:
      return crewBulletin(event, frame, nameOf);
  }
}

/** What is so for a while, by a key that tells one such time from another. */
function situation(expedition: Terrain): [key: string, Bulletin] | null {
  const { route, stage } = expedition.journey;
  const { name, idea, boss } = sectorOf(expedition);
  const leg = route.length;
  if (stage === Stage.flight) return [`${leg} start`, { title: name, text: idea, tone: 'chapter' }];
  if (isEnraged(expedition)) return [`${leg} rage`, { text: `${boss.name} is enraged` }];
  if (!offersAnotherLap(expedition)) return null;
  const text = 'Go home, or fly a harder lap for more points';
  return [`${leg} offer`, { title: 'One more lap?', text, tone: 'chapter' }];
}

export function bulletins() {
  let reported = '';
  let wasOffered = false;
  let caughtUp: string[] = [];

  /** Those that were given with no offer are what a late joiner had missed, and come in a burst. */
  function ownUpgrade({ content }: Terrain, upgrade: number, granted: boolean): Bulletin {
    const { name, text } = row(content.upgrades, upgrade);
    const missed = granted && !wasOffered;
    wasOffered = false;
    if (!missed) return { title: name, text, tone: 'reward' };
    caughtUp.push(name);
    return { title: 'Caught up', text: caughtUp.join(' · '), tone: 'reward' };
  }

  return {
    read(frame: Frame, nameOf: NameOf): (Bulletin | null)[] {
      const expedition = expeditionOf(frame.confirmed);
      if (!expedition) return [];
      // From the room's world and not an event, so that a late joiner sees it too.
      const [key, standing] = situation(expedition) ?? [reported, null];
      const news = key === reported ? null : standing;
      if (news) caughtUp = [];
      reported = key;
      const told = frame.events.map((event) =>
        event.type === 'upgradeTaken' && event.seat === frame.seat
          ? ownUpgrade(expedition, event.upgrade, event.granted)
          : eventBulletin(event, expedition, frame, nameOf),
      );
      wasOffered ||= Boolean(shipAt(frame.confirmed, frame.seat)?.outfit?.offer);
      return [news, ...told];
    },
  };
}

export function chapter(world: GameWorld, events: readonly GameEvent[]): Chapter | undefined {
  const expedition = expeditionOf(world);
  if (!expedition) return undefined;
  const { name, boss } = sectorOf(expedition);
  const has = (wanted: GameEvent['type']) => events.some(({ type }) => type === wanted);
  if (has('bossWarning')) return { title: `${name} · ${boss.name}`, major: true };
  if (has('victory')) return { title: 'Victory', major: false };
  return has('sectorStarted') ? { title: name, major: false } : undefined;
}

/** A crew that has won a lap has not lost, even if a harder one ends it. */
export function ending({ journey }: GameWorld): Bulletin | undefined {
  if (!journey || journey.wins === 0) return undefined;
  const home = journey.wins > journey.lap;
  return { title: home ? 'Welcome home' : 'The victory stands', tone: 'reward' };
}
