import { leaderboard } from '../../api/leaderboard.ts';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import type { RoomProps } from '../members/room-props.ts';
import { bestRun, fetchRecording, type Recording } from '../recording/recording.ts';
import { fetchChallenge } from '../state/challenges.ts';
import { request } from '../state/http.ts';
import { knownPilot } from '../state/pilot.ts';
import { useAnswer } from '../ui/use-answer.ts';
import { type Candidate, candidatesIn, chosenAmong, type Offer } from './candidates.ts';
import { type NamedGhost, useGhostChoice } from './choice.ts';

export const OTHER_SEED = 'That ghost had another seed or other rules, so it is left out.';

export interface LoadedGhost extends Recording {
  readonly run: number;
}

/** The lobby, the match and each rematch ask for the same replay, and it is downloaded once. */
let lastRecording: Recording | undefined;

async function fetchOffer(challengeId: string, linked: NamedGhost | undefined): Promise<Offer> {
  const pilot = knownPilot();
  if (!challengeId) return {};
  const query = new URLSearchParams({
    challenge: challengeId,
    pilot: linked?.pilotId ?? '',
    limit: '1',
  });
  const [board, found] = await Promise.all([
    fetchChallenge(challengeId, pilot?.token),
    linked?.pilotId && !linked.matchId
      ? request(leaderboard, `/api/leaderboard?${query}`).catch(() => null)
      : null,
  ]);
  return { board, you: pilot?.id, linkedEntry: found?.you };
}

/** The ghost, or why there is none. */
async function load(
  { matchId, pilotId }: Candidate,
  { room, view }: RoomProps,
): Promise<LoadedGhost | string | null> {
  if (!matchId) return null;
  const found =
    lastRecording?.replay.matchId === matchId ? lastRecording : await fetchRecording(matchId);
  if (!('replay' in found)) {
    if (found.remedy === 'wait') return t('That match is still in play, so it has no ghost yet.');
    return found.remedy ? `No ghost. ${found.text}` : 'That replay is gone, so it has no ghost.';
  }
  lastRecording = found;
  const { replay, match } = found;
  // Only the match shows its seed, so the last word on it comes then.
  const { id, beat } = view.challenge ?? {};
  const foreign = id && match && match.challenge?.id !== id && replay.matchId !== beat;
  if (foreign || replay.mode !== room.mode) return t(OTHER_SEED);
  const named = replay.crew.findLastIndex((member) => member.pilotId === pilotId);
  return { ...found, run: named >= 0 ? named : bestRun(page.game, replay) };
}

/** The ghosts on offer in a room, the one chosen, and its replay. Each mount reads the board afresh. */
export function useRoomGhost(props: RoomProps) {
  const { challenge } = props.view;
  const choice = useGhostChoice(props.code);
  const fromRoom = challenge?.beat ? { matchId: challenge.beat } : undefined;
  const linked = challenge ? (choice.linked ?? fromRoom) : undefined;
  const id = challenge?.id ?? '';
  const offer = useAnswer(`${id} ${props.room.matchId}`, () => fetchOffer(id, linked));
  const candidates = candidatesIn({ ...offer.answer, linked });
  const chosen = offer.loading ? undefined : chosenAmong(candidates, choice.pick);
  const question = `${chosen?.matchId} ${chosen?.pilotId} ${props.room.matchId}`;
  const loaded = useAnswer(question, async () => (chosen ? load(chosen, props) : null));
  const loading = offer.loading || loaded.loading;
  const answer = loading ? null : (loaded.answer ?? null);
  const unread = offer.error && !answer && choice.pick !== 'none';
  const note = typeof answer === 'string' ? answer : '';
  return {
    candidates,
    chosen,
    choose: choice.choose,
    /** The link named someone who has no run on this board. */
    unlisted: Boolean(linked && !choice.pick && chosen && chosen.kind !== 'link'),
    loading,
    ghost: typeof answer === 'string' ? null : answer,
    note: unread ? 'The board could not be read, so there is no ghost.' : note,
    retry() {
      offer.retry();
      loaded.retry();
    },
  };
}
