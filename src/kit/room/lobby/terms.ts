// What the next match will be. Being ready is agreeing to that, so a change asks again.
import { notifyEveryone, type RoomContext } from '../context.ts';
import { isRanked } from '../match/reports.ts';
import { wingmenOf } from '../match/wingmen.ts';
import type { RoomRecord } from '../state/record.ts';

/** Of the running match, or else of the next. */
export const willBeRanked = (record: RoomRecord): boolean =>
  isRanked(
    record.match ?? { setup: record.options, crew: [...record.seats, ...wingmenOf(record)] },
  );

function termsOf(record: RoomRecord): string {
  const { mode, speedPercent } = record.options;
  return [mode, speedPercent, record.wingmen, willBeRanked(record)].join(' ');
}

export function reviewTerms(room: RoomContext): void {
  const { record } = room;
  // A declared bot flies on any terms, and may not know to say so twice.
  const agreed = record.seats.filter((seat) => seat.ready && !seat.pilot.bot);
  const terms = agreed.length > 0 ? termsOf(record) : '';
  const changed = terms !== '' && record.agreedTerms !== '' && terms !== record.agreedTerms;
  record.agreedTerms = changed ? '' : terms;
  if (!changed) return;
  for (const seat of agreed) Object.assign(seat, { ready: false, wantsRematch: false });
  const { mode, speedPercent } = record.options;
  const rank = willBeRanked(record) ? 'ranked' : 'unranked';
  notifyEveryone(
    room,
    `The next match has changed: ${mode} at ${speedPercent}% speed, ${rank}. Say again if you are ready`,
  );
}
