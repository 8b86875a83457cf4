import { useMemo } from 'preact/hooks';
import { Playback } from '../../client/index.ts';
import { page, parts } from '../game/page.ts';
import type { Recording } from '../recording/recording.ts';
import { useRecording } from '../recording/use-recording.ts';
import { MessagePage } from '../screen/message-page.tsx';
import { TakeoverScreen } from './takeover.tsx';
import type { WayBack } from './takeover-menu.tsx';

interface LastSecondsProps {
  matchId: string;
  pilotId: string;
  onClose(): void;
}

function Found(props: { recording: Recording; pilotId: string; back: WayBack }) {
  const { replay, crew } = props.recording;
  const wish = useMemo(() => {
    const { index } = new Playback(page.game, replay, undefined, parts.isDown);
    const run = replay.crew.findLastIndex(({ pilotId }) => pilotId === props.pilotId);
    return { index, crew, run, tick: Number.POSITIVE_INFINITY };
  }, [replay]);
  return <TakeoverScreen wish={wish} back={props.back} />;
}

/** Takes over the end of a pilot's run in the match that has just ended, without leaving its room. */
export default function LastSeconds({ matchId, pilotId, onClose }: LastSecondsProps) {
  const { found, retry } = useRecording(matchId, { justEnded: true });
  function go() {
    page.sound?.setScene('results');
    onClose();
  }
  const back = { label: 'Back to results', go };
  if (found && 'replay' in found) return <Found recording={found} pilotId={pilotId} back={back} />;
  const problem = found?.remedy === 'wait' ? null : found;
  return (
    <MessagePage
      title={problem?.title ?? 'Loading'}
      text={problem?.text ?? 'The replay is on its way…'}
    >
      {problem && (
        <button type="button" class="button primary" onClick={retry}>
          Try again
        </button>
      )}
      <button type="button" class="button" onClick={go}>
        {back.label}
      </button>
    </MessagePage>
  );
}
