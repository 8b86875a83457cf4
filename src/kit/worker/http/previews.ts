// What a chat app is told of a link. Whoever writes these into the page escapes them.
import { type ChallengeSummary, challengeState } from '../../api/challenges.ts';
import { type LeaderboardEntry, pilotsIn } from '../../api/leaderboard.ts';
import type { MatchInfo } from '../../api/replays.ts';
import { hasMatch, type RoomInfo } from '../../api/rooms.ts';
import { utcMinute } from '../../api/text/challenge-ids.ts';
import { type HostedGame, wordsOf } from '../../game/hosted-game.ts';
import { versionWith } from '../../game/options.ts';

export interface Preview {
  /** The site's name follows it. */
  title: string;
  description: string;
}

const formatNumber = (value: number) => value.toLocaleString('en');
const listNames = (pilots: { name: string }[]) =>
  new Intl.ListFormat('en').format(pilots.map(({ name }) => name));

export function roomPreview(game: HostedGame, room: RoomInfo): Preview {
  const { seats } = versionWith(game, room.mode);
  const free = seats - room.players.length;
  const way = hasMatch(room.phase) ? 'The match is on: drop in' : 'Join the crew';
  const seating =
    free === 0
      ? `All ${seats} seats are taken. Watch live, and ${wordsOf(game).verb} when one frees.`
      : `${free} of ${seats} seats ${free === 1 ? 'is' : 'are'} free. ${way}, right in your browser.`;
  const challenge = room.challenge ? `Challenge: ${room.challenge.name}. ` : '';
  return { title: `Join ${room.name}`, description: challenge + seating };
}

/** A chat keeps its preview long after it was made, so the moment is given as well as the wait. */
function describeMoment(second: number, now: number): string {
  const minutes = Math.ceil((second - now / 1000) / 60);
  const words = new Intl.RelativeTimeFormat('en');
  const wait =
    minutes < 120
      ? words.format(minutes, 'minute')
      : minutes < 48 * 60
        ? words.format(Math.floor(minutes / 60), 'hour')
        : words.format(Math.floor(minutes / (24 * 60)), 'day');
  return `${wait}, at ${utcMinute(second)}`;
}

export function challengePreview(
  challenge: ChallengeSummary,
  leader: LeaderboardEntry | undefined,
  now: number,
): Preview {
  const { name, opensAt, closesAt } = challenge;
  const best = leader && `${formatNumber(leader.score)}, by ${listNames(pilotsIn(leader))}`;
  const sentences = {
    upcoming: () => [`Opens ${describeMoment(opensAt, now)}.`],
    open: () => [
      best ? `The score to beat is ${best}.` : 'First place is open.',
      closesAt === null ? 'Open now.' : `Closes ${describeMoment(closesAt, now)}.`,
    ],
    closed: () => [best ? `Closed. The winning score was ${best}.` : 'Closed.'],
  }[challengeState(challenge, now)]();
  const description = [...sentences, 'The same seed for everyone, right in your browser.'];
  return { title: name, description: description.join(' ') };
}

/** Of that pilot's run, or else of the best. Null if there is nothing to beat. */
export function beatPreview(match: MatchInfo, pilotId: string | undefined): Preview | null {
  const { runs, crew, challenge, hasReplay } = match;
  const scorers = runs.filter((run) => crew?.some((each) => each.pilotId === run.pilotId) ?? true);
  const run = scorers.find((each) => each.pilotId === pilotId) ?? scorers[0];
  if (!run || !hasReplay) return null;
  const scored = `${listNames(crew ?? [run])} scored ${formatNumber(run.score)}`;
  return {
    title: `Beat ${formatNumber(run.score)}`,
    description: `${scored}${challenge ? ` in ${challenge.name}` : ''}. Race that ghost on the same seed, right in your browser.`,
  };
}
