import './chat.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoomView } from '../../client/room-view.ts';
import { lastId, Said } from './lines.tsx';
import { MuteButton } from './mute-button.tsx';
import { useMutes } from './mutes.ts';

const NEAR_END_PX = 12;

/** Follows the newest line, unless the pilot has scrolled back to read. */
function useFollowing(newest: number, count: number) {
  const log = useRef<HTMLDivElement>(null);
  /** The newest line at the time of scrolling back, or null while following. */
  const [leftAt, setLeftAt] = useState<number | null>(null);
  const toEnd = () => log.current?.scrollTo({ top: log.current.scrollHeight });

  useLayoutEffect(() => {
    if (leftAt !== null || !log.current) return;
    toEnd();
    const resizes = new ResizeObserver(toEnd);
    resizes.observe(log.current);
    return () => resizes.disconnect();
  }, [newest, count, leftAt]);

  function onScroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    const atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
    setLeftAt(atEnd ? null : (leftAt ?? newest));
  }
  return { log, onScroll, toEnd, behind: leftAt !== null && newest > leftAt };
}

/** The room's lines, and under them whoever here is muted. */
export function ChatLog({ view: { chat, room } }: { view: RoomView }) {
  const mutes = useMutes();
  const lines = chat.filter(({ pilotId }) => !mutes.includes(pilotId));
  const names = new Map([...chat, ...(room?.seats ?? [])].map((who) => [who.pilotId, who.name]));
  const muted = [...names].filter(([pilotId]) => mutes.includes(pilotId));
  const { log, onScroll, toEnd, behind } = useFollowing(lastId(lines), lines.length);
  // Each of these buttons goes away when it is pressed, and would take the focus with it.
  const keepFocus = () => log.current?.focus();

  return (
    <>
      <div class="chat-window">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it has to scroll by keyboard */}
        <div ref={log} role="log" aria-label="Chat lines" tabIndex={0} onScroll={onScroll}>
          {lines.map((line) => (
            <div key={line.id} class="chat-line">
              <Said line={line} />
              <MuteButton pilotId={line.pilotId} name={line.name} onChange={keepFocus} />
            </div>
          ))}
        </div>
        {lines.length === 0 && <p class="chat-quiet">All quiet. Say hello.</p>}
        {behind && (
          <button type="button" class="tag" onClick={toEnd}>
            New lines ↓
          </button>
        )}
      </div>
      {muted.length > 0 && (
        <ul class="chat-muted" aria-label="Muted pilots">
          {muted.map(([pilotId, name]) => (
            <li key={pilotId}>
              <bdi>{name}</bdi> is muted
              <MuteButton pilotId={pilotId} name={name} onChange={keepFocus} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
