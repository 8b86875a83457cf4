import { useEffect, useState } from 'preact/hooks';
import { attended } from '../browser/attention.ts';
import { fetchRecording, type Recording, type ReplayProblem } from './recording.ts';

const RETRY_MS = 5000;
/** A room sends its results before D1 has the match, so at first any refusal may only mean "not yet". */
const EAGER = { looks: 10, retryMs: 1500 };

/** Fetches a replay, and goes on asking while its match is running. It is `paused` in an idle tab. */
export function useRecording(matchId: string, { justEnded = false } = {}) {
  const [last, setLast] = useState<{ answer: Recording | ReplayProblem; looks: number } | null>(
    null,
  );
  const { answer = null, looks = 0 } = last ?? {};
  const eager = justEnded && looks < EAGER.looks;
  const found: Recording | ReplayProblem | null =
    eager && answer && 'title' in answer ? { ...answer, remedy: 'wait' } : answer;
  const waiting = found !== null && 'title' in found && found.remedy === 'wait';
  const paused = !attended.useValue() && waiting;

  useEffect(() => {
    if (paused || (last && !waiting)) return;
    let wanted = true;
    const look = () =>
      fetchRecording(matchId).then((answer) => wanted && setLast({ answer, looks: looks + 1 }));
    const timer = setTimeout(look, last ? (eager ? EAGER.retryMs : RETRY_MS) : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [matchId, last, paused]);

  return { found, paused, retry: () => setLast(null) };
}
