import type { MatchParts } from '../../kit/web/index.ts';
import { earnedInRun } from '../achievements.ts';
import type { Frame } from '../client/frame.ts';
import { exactPoses } from '../client/poses.ts';
import { createSmoothing } from '../client/smoothing.ts';
import { waveMarker } from '../client/wave-marker.ts';
import { FIELD, shipAt } from '../sim/index.ts';
import { Controls } from './controls/controls.tsx';
import { Arsenal } from './hud/arsenal.tsx';
import { bossName, bulletins } from './hud/bulletins.ts';
import { Crew } from './hud/crew.tsx';
import { BossBar, WaveAndLives } from './hud/gauges.tsx';
import { tips } from './hud/hints.ts';
import { advice } from './hud/revival.ts';

export const matchParts: MatchParts<Frame> = {
  liveFrames: () => ({ prepare: createSmoothing() }),
  replayFrame: (frame) => ({
    ...frame,
    poses: exactPoses(frame.previous, frame.next, frame.alpha),
  }),
  Crew,
  Gauges: WaveAndLives,
  Panels: ({ feed }) => (
    <>
      <BossBar feed={feed} />
      <Arsenal feed={feed} />
    </>
  ),
  Controls,
  bulletins,
  advice,
  tips,
  locate(world, seat) {
    const ship = shipAt(world, seat);
    return ship && { x: ship.x / FIELD.width, y: ship.y / FIELD.height };
  },
  isDown: (world, seat) => shipAt(world, seat)?.health === 0,
  earned(world, seat) {
    const ship = shipAt(world, seat);
    return ship ? earnedInRun(ship.tally) : [];
  },
  chapter(world, events) {
    const marker = waveMarker(world, events);
    if (!marker) return undefined;
    const boss = marker.boss === undefined ? '' : ` · ${bossName(world, marker.boss)}`;
    return { title: `Wave ${marker.wave}${boss}`, major: boss !== '' };
  },
};
