import { Container } from 'pixi.js';
import type { Frame } from '../../../client/frame.ts';
import { isExpedition } from '../../../sim/expedition/systems.ts';
import { sectorOf } from '../../../sim/expedition/terrain/terrain.ts';
import { HOME, PIXEL, row, rulesetOf } from '../../../sim/index.ts';
import { WHITE } from '../../art/index.ts';
import { createCrewView } from '../../playfield/crew-view.ts';
import { drawnShips } from '../../playfield/interpolation.ts';
import { openPlayfield, type Picture, type Playfield } from '../../playfield/playfield.ts';
import { tintOf } from '../../playfield/render/layer.ts';
import type { Screen } from '../../playfield/render/screen.ts';
import type { DisplayOptions, Scene } from '../../playfield/scene.ts';
import { createBuildEffects } from '../builds/effects.ts';
import { createBackdrop, planesOf } from './backdrop.ts';
import { Cards } from './choices/cards.ts';
import { createGates } from './choices/gates.ts';
import { createOffers } from './choices/offers.ts';
import { createCores } from './cores.ts';
import { createCreatures } from './creatures/creatures.ts';
import { BONUS_WORDS, createEffects } from './effects.ts';
import { createHostileFire } from './hostile-fire.ts';
import type { Moment } from './moment.ts';
import { Paintings } from './paintings.ts';
import { sheetOf } from './sheets.ts';
import { shownSector } from './shown-sector.ts';
import { createTerrain } from './terrain/terrain.ts';
import { warmUp } from './warm-up.ts';

export interface ExpeditionPicture extends Picture {
  /** Whether the latest frame lacked something that is still being painted. */
  isWaiting(): boolean;
}

export function composeExpedition(scene: Scene, upload: Screen['upload']): ExpeditionPicture {
  const paintings = new Paintings(upload);
  const stopWarmUp = warmUp(paintings);
  const cards = new Cards();
  const crew = createCrewView(scene, Object.values(BONUS_WORDS));
  const gates = createGates(scene, cards, paintings);
  const offers = createOffers(scene, cards, crew.particles);
  const backdrop = createBackdrop(scene, paintings);
  const terrain = createTerrain(scene, paintings);
  const creatures = createCreatures(scene, crew);
  const hostileFire = createHostileFire(scene);
  const effects = createEffects(scene, crew);
  const builds = createBuildEffects(scene);
  const drawCores = createCores(scene);
  const { underglow, enemies, ...upper } = scene.layers;
  const front = new Container({
    children: [
      terrain.view,
      backdrop.warpView,
      cards.view,
      creatures.behind,
      underglow.view,
      creatures.bodies,
      enemies.view,
      gates.view,
      ...Object.values(upper).map(({ view }) => view),
    ],
  });

  function playEvents(moment: Moment): void {
    for (const event of moment.frame.events) {
      effects.play(moment, event);
      if (event.type === 'enemyHit') creatures.flash(event.id, moment.now);
      else if (event.type === 'bossKilled') creatures.killBoss(moment.now);
      else if (event.type === 'upgradeTaken') offers.give(moment, event.seat, event.upgrade);
    }
    effects.celebrate(moment);
  }

  /** The worker takes what is asked for first, so what is not yet on the screen is asked for last. */
  function paintAhead(moment: Moment): void {
    terrain.paintAhead(moment);
    for (const gate of moment.journey.gates) {
      if (gate.sector === HOME) continue;
      const sector = row(moment.content.sectors, gate.sector);
      planesOf(paintings, sector, sheetOf(paintings, sector));
    }
  }

  function draw(frame: Frame, now: number, elapsed: number, cut: boolean): void {
    const rules = rulesetOf(frame.next.setup.ruleset);
    const shown = shownSector(frame);
    if (!shown || !isExpedition(rules)) return;
    if (cut) for (const part of [crew, creatures, offers]) part.reset();
    stopWarmUp();
    paintings.begin();
    const { journey, warp } = shown;
    const { content } = rules;
    const sheet = sheetOf(paintings, sectorOf({ journey, content }));
    const scroll = (journey.scroll - journey.scrolled * (1 - frame.alpha)) / PIXEL;
    const clock = scene.reducedMotion ? 0 : now;
    const ships = drawnShips(frame);
    const moment = { frame, journey, content, sheet, ships, scroll, now, clock, elapsed };
    const bound = journey.gates[journey.chosen];
    playEvents(moment);
    terrain.draw(moment);
    backdrop.draw(
      moment,
      warp,
      tintOf(bound ? gates.accentOf(moment, bound) : (sheet?.accent ?? WHITE)),
    );
    creatures.draw(moment);
    gates.draw(moment);
    offers.draw(moment);
    crew.draw(frame, ships, now, elapsed);
    builds.draw(frame, ships, now);
    hostileFire.draw(moment);
    drawCores(moment);
    paintAhead(moment);
    front.position.copyFrom(crew.offset(now));
    for (const each of [cards, ...Object.values(scene.layers)]) each.finish();
  }

  return {
    views: [backdrop.view, front],
    draw,
    isWaiting: () => paintings.waiting,
    destroy() {
      stopWarmUp();
      paintings.close();
    },
  };
}

/** Fills `host` with a canvas that shows an expedition. */
export const createPlayfield = (host: HTMLElement, options: DisplayOptions): Promise<Playfield> =>
  openPlayfield(host, options, composeExpedition);
