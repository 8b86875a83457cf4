import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { MAX_SPEED_PERCENT, MIN_SPEED_PERCENT } from '../../api/rooms.ts';
import { RANKED_PERCENT } from '../game/page.ts';
import type { RoomProps } from '../members/room-props.ts';
import { Lettering } from '../ui/lettering.tsx';

/** A held arrow key changes the slider many times a second, and the room needs only the last. */
const SETTLE_MS = 150;

export function Speed({ client, view, room }: RoomProps) {
  const id = useId();
  const [draft, setDraft] = useState<number | null>(null);
  const timer = useRef(0);
  const editable = view.status.state === 'joined';
  const percent = draft ?? room.speedPercent;
  const ranked = percent === RANKED_PERCENT;

  useEffect(() => {
    if (!editable || draft === room.speedPercent) setDraft(null);
  }, [editable, draft, room.speedPercent]);

  function send(speedPercent: number) {
    clearTimeout(timer.current);
    client.send({ type: 'SetRoomConfig', payload: { speedPercent } });
  }

  function sendSoon(speedPercent: number) {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => send(speedPercent), SETTLE_MS);
  }

  return (
    <div class="speed" data-ranked={ranked}>
      <label class="caption" for={id}>
        Game speed
      </label>
      <Lettering text={`${percent}%`} />
      <input
        id={id}
        disabled={!editable}
        type="range"
        min={MIN_SPEED_PERCENT}
        max={MAX_SPEED_PERCENT}
        step={10}
        value={percent}
        aria-valuetext={`${percent}%, ${ranked ? 'ranked' : 'unranked'}`}
        onInput={({ currentTarget }) => setDraft(currentTarget.valueAsNumber)}
        onChange={({ currentTarget }) => sendSoon(currentTarget.valueAsNumber)}
        onBlur={() => draft !== null && send(draft)}
      />
      <small>
        {ranked ? '' : 'Unranked. '}Only {RANKED_PERCENT}% is ranked.
      </small>
    </div>
  );
}
