import { isExpedition } from '../../../sim/expedition/systems.ts';
import { sectorOf } from '../../../sim/expedition/terrain/terrain.ts';
import { createWorld, MODES, rulesetOf } from '../../../sim/index.ts';
import { WIDTH } from '../../playfield/render/screen.ts';
import { planesOf } from './backdrop.ts';
import type { Paintings } from './paintings.ts';
import { sheetOf } from './sheets.ts';
import { STRIP_WIDTH, stripOf } from './terrain/strips.ts';

const POLL_MS = 30;

/** Paints the opening sector while the page waits for its first frame. It gives a way to stop. */
export function warmUp(paintings: Paintings): () => void {
  const rules = rulesetOf(MODES.expedition);
  const { journey } = createWorld({ ruleset: rules.id, seed: 0, speedPercent: 100 });
  const timer = setInterval(() => {
    if (!journey || !isExpedition(rules)) return;
    const terrain = { journey, content: rules.content };
    const sheet = sheetOf(paintings, sectorOf(terrain));
    for (let strip = 0; strip * STRIP_WIDTH < WIDTH; strip++) stripOf(paintings, terrain, strip);
    planesOf(paintings, sectorOf(terrain), sheet);
  }, POLL_MS);
  return () => clearInterval(timer);
}
