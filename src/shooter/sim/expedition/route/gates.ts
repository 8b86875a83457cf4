// The crew votes for its next leg by flying through a gate.
import { type Box, centreY, intersects } from '../../math/box.ts';
import { FIELD, PIXEL, seconds, travel } from '../../math/units.ts';
import type { Gate } from '../../model/journey.ts';
import { type Context, isPilot } from '../content.ts';
import { planGates } from './planning.ts';

const GATE = { width: 110 * PIXEL, height: 280 * PIXEL };
const GATE_Y = [350 * PIXEL, 730 * PIXEL];
const RESTING_X = 1520 * PIXEL;
const GATE_SPEED = 420;
/** With no vote by then, the crew goes through the gate that most of it is level with. */
export const VOTE_TIME = seconds(12);
/** After the first vote, the others have only this long. */
const LAST_CALL = seconds(3);

export const gateBox = ({ x, y }: Gate): Box => ({
  x: x - (GATE.width >> 1),
  y: y - (GATE.height >> 1),
  ...GATE,
});

export function openGates(ctx: Context): void {
  const { world, journey } = ctx;
  const x = FIELD.width + GATE.width;
  journey.gates = planGates(ctx).map((leg, gate) => ({ ...leg, x, y: GATE_Y[gate] ?? 0 }));
  journey.voteTime = VOTE_TIME;
  journey.chosen = -1;
  for (const { outfit } of [...world.ships, ...world.docked].filter(isPilot)) outfit.vote = -1;
}

/** Says whether the vote is over. `journey.chosen` is then its winner, and a tie goes to the first vote. */
export function updateGates(ctx: Context): boolean {
  const { world, journey, time, events } = ctx;
  const pilots = world.ships.filter(isPilot);
  const moving = journey.gates.some(({ x }) => x > RESTING_X);
  for (const gate of journey.gates) gate.x = Math.max(RESTING_X, gate.x - travel(GATE_SPEED, time));
  // A gate that is still coming in would sweep up a pilot who has not chosen it.
  if (moving) return false;
  for (const pilot of pilots) {
    const gate = journey.gates.findIndex((each) => intersects(pilot, gateBox(each)));
    if (gate < 0 || pilot.health === 0 || gate === pilot.outfit.vote) continue;
    pilot.outfit.vote = gate;
    events.push({ type: 'gateEntered', seat: pilot.seat, gate });
    if (journey.chosen < 0) journey.chosen = gate;
    journey.voteTime = Math.min(journey.voteTime, LAST_CALL);
  }
  journey.voteTime -= time;
  const votes = pilots.map(({ outfit }) => outfit.vote).filter((vote) => vote >= 0);
  if (journey.voteTime > 0 && (votes.length === 0 || votes.length < pilots.length)) return false;
  // A first vote whose pilot has left breaks no tie.
  if (votes.length === 0) journey.chosen = -1;
  const isLast = journey.wins > journey.lap;
  // Nobody is sent on a harder lap for doing nothing.
  const levels = isLast ? [] : pilots.map((pilot) => (centreY(pilot) > FIELD.height >> 1 ? 1 : 0));
  const lean = (votes.length > 0 ? votes : levels).reduce((sum, vote) => sum + 2 * vote - 1, 0);
  journey.chosen = lean === 0 ? Math.max(0, journey.chosen) : Number(lean > 0);
  return true;
}
