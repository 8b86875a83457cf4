import { type Feed, type MatchParts, useFigures } from '../../kit/web/index.ts';
import { earnedInRun } from '../achievements.ts';
import type { Frame } from '../client/frame.ts';
import { exactPoses } from '../client/poses.ts';
import { createSmoothing } from '../client/smoothing.ts';
import { FIELD, type GameWorld, shipAt } from '../sim/index.ts';
import { Controls } from './controls/controls.tsx';
import { EXPEDITION_HUD } from './expedition/hud/index.tsx';
import { Crew } from './hud/crew.tsx';
import { type ModeHud, WAVES_HUD } from './hud/index.tsx';

const hudOf = ({ journey }: GameWorld): ModeHud => (journey ? EXPEDITION_HUD : WAVES_HUD);

/** Nothing until the first frame has told the mode. */
function useHud(feed: Feed<Frame>): ModeHud | null {
  const expedition = useFigures(feed, ({ next }) => next.journey !== null);
  return expedition === null ? null : expedition ? EXPEDITION_HUD : WAVES_HUD;
}

export const matchParts: MatchParts<Frame> = {
  liveFrames: () => ({ prepare: createSmoothing() }),
  replayFrame: (frame) => ({
    ...frame,
    poses: exactPoses(frame.previous, frame.next, frame.alpha),
  }),
  Crew(props) {
    const hud = useHud(props.feed);
    return <Crew {...props} oneScore={hud?.oneScore ?? true} Multiplier={hud?.Multiplier} />;
  },
  Gauges({ feed }) {
    const hud = useHud(feed);
    return hud && <hud.Gauges feed={feed} />;
  },
  Panels({ feed }) {
    const hud = useHud(feed);
    return (
      hud && (
        <>
          <hud.Status feed={feed} />
          <hud.Gear feed={feed} />
        </>
      )
    );
  },
  Controls: (props) => <Controls {...props} course={(useHud(props.feed) ?? WAVES_HUD).course} />,
  bulletins() {
    let reader: ReturnType<ModeHud['bulletins']> | undefined;
    return {
      read(frame, nameOf) {
        reader ??= hudOf(frame.next).bulletins();
        return reader.read(frame, nameOf);
      },
    };
  },
  advice: (frame, nameOf) => hudOf(frame.next).advice(frame, nameOf),
  tips: (frame) => hudOf(frame.next).tips(frame),
  chapter: (world, events) => hudOf(world).chapter(world, events),
  ending: (world) => hudOf(world).ending?.(world),
  locate(world, seat) {
    const ship = shipAt(world, seat);
    return ship && { x: ship.x / FIELD.width, y: ship.y / FIELD.height };
  },
  isDown: (world, seat) => shipAt(world, seat)?.health === 0,
  loadBot: async () => ({ bot: (await import('../bots/wingman.ts')).wingmanBot }),
  earned(world, seat) {
    const ship = shipAt(world, seat);
    return ship ? earnedInRun(ship.tally, world) : [];
  },
};
