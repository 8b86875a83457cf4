// What the next match will be. Being ready is agreeing to that, so a change asks again.

import { cutToBytes } from '../../codec/strings.ts';
import { describePicks, labelOf } from '../../game/options.ts';
import { notifyEveryone, type RoomContext } from '../context.ts';
import { nextRankings } from '../match/rankings.ts';
import { isRanked } from '../match/reports.ts';
import { wingmenOf } from '../match/wingmen.ts';
import { pickedOptions } from '../views.ts';

/** What a Notice has room for, beside the words around them. */
const MAX_TERMS_BYTES = 190;

/** Of the running match, or else of the next. */
export const willBeRanked = (room: RoomContext): boolean =>
  isRanked(
    room.record.match ?? {
      setup: room.record.options,
      crew: [...room.record.seats.filter((seat) => !seat.waitsForNext), ...wingmenOf(room)],
      rankings: room.record.options.pinned && nextRankings(room),
    },
  );

const picksOf = (room: RoomContext): string[] =>
  describePicks(room.game, room.record.options.mode, pickedOptions(room).options);

function termsOf(room: RoomContext): string {
  const { record } = room;
  const { mode, speedPercent } = record.options;
  return [mode, speedPercent, record.wingmen, willBeRanked(room), ...picksOf(room)].join(' ');
}

export function reviewTerms(room: RoomContext): void {
  const { record } = room;
  // A declared bot flies on any terms, and may not know to say so twice.
  const agreed = record.seats.filter((seat) => seat.ready && !seat.pilot.bot);
  const terms = agreed.length > 0 ? termsOf(room) : '';
  const changed = terms !== '' && record.agreedTerms !== '' && terms !== record.agreedTerms;
  record.agreedTerms = changed ? '' : terms;
  if (!changed) return;
  for (const seat of agreed) Object.assign(seat, { ready: false, wantsRematch: false });
  const { mode, speedPercent } = record.options;
  const rank = willBeRanked(room) ? 'ranked' : 'unranked';
  // A game with one mode names it after its id, which means nothing to a player.
  const named = Object.keys(room.game.modes).length > 1 ? [labelOf(mode)] : [];
  const next = [...named, `${speedPercent}% speed`, rank, ...picksOf(room)].join(', ');
  notifyEveryone(
    room,
    `The next match has changed: ${cutToBytes(next, MAX_TERMS_BYTES)}. Say again if you are ready`,
  );
}
