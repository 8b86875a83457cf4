import './chat.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../game/wording.ts';
import { KickQuestion } from '../members/host-actions.tsx';
import { MuteButton } from '../members/mute-button.tsx';
import type { ChatProps, Person } from '../members/room-props.ts';
import { ReportButton } from '../reports/report-button.tsx';
import { useMutes, useSilenced } from '../state/mutes.ts';
import { Dialog } from '../ui/dialog.tsx';
import { mayKickSpeaker } from './gallery.ts';
import { ChatLine, type Line, lastId } from './lines.tsx';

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
export function ChatLog({ client, view }: ChatProps) {
  const { chat, room } = view;
  const [kicking, setKicking] = useState<Person | null>(null);
  const mutes = useMutes();
  const silenced = useSilenced();
  const lines = chat.filter(({ pilotId }) => !silenced.includes(pilotId));
  const here = room ? [...room.seats, ...room.gallery] : [];
  const names = new Map([...chat, ...here].map((who) => [who.pilotId, who.name]));
  const muted = [...names].filter(([pilotId]) => mutes.includes(pilotId));
  const { log, onScroll, toEnd, behind } = useFollowing(lastId(lines), lines.length);
  // Each of these buttons goes away when it is pressed, and would take the focus with it.
  const keepFocus = () => log.current?.focus();
  const actionsOn = (speaker: Person, line?: Line) => (
    <span class="chat-actions">
      <MuteButton pilotId={speaker.pilotId} name={speaker.name} onChange={keepFocus} />
      {mayKickSpeaker(view, speaker.pilotId) && (
        <button
          type="button"
          class="tiny-link"
          aria-label={`Kick ${speaker.name}`}
          onClick={() => setKicking(speaker)}
        >
          Kick
        </button>
      )}
      {line && (
        <ReportButton
          about={{ kind: 'chat', pilotId: line.pilotId, room: client.code, lineId: line.id }}
          name={line.name}
          quote={line.text}
        />
      )}
    </span>
  );

  return (
    <>
      <div class="chat-window">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it has to scroll by keyboard */}
        <div ref={log} role="log" aria-label="Chat lines" tabIndex={0} onScroll={onScroll}>
          {lines.map((line) => (
            <div key={line.id} class="chat-line">
              <ChatLine line={line} />
              {actionsOn(line, line)}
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
        <ul class="chat-muted" aria-label={t('Muted players')}>
          {muted.map(([pilotId, name]) => (
            <li key={pilotId}>
              <bdi>{name}</bdi> is muted
              {actionsOn({ pilotId, name })}
            </li>
          ))}
        </ul>
      )}
      {kicking && (
        <Dialog title="Kick" size="narrow" onClose={() => setKicking(null)}>
          <KickQuestion client={client} pilot={kicking} onAnswer={() => setKicking(null)} />
        </Dialog>
      )}
    </>
  );
}
