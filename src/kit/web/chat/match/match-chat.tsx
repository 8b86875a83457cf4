import './match-chat.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { topDialog, uiHasFocus } from '../../input/focus.ts';
import { padPing } from '../../input/gamepad.ts';
import type { ChatProps } from '../../members/room-props.ts';
import { currentBindings } from '../../state/bindings.ts';
import { useSilenced } from '../../state/mutes.ts';
import { useListener } from '../../ui/use-listener.ts';
import { ChatLog } from '../chat-log.tsx';
import { Composer, composing } from '../composer.tsx';
import { ChatLine, type Line, lastId, useChime } from '../lines.tsx';
import { ChatControls } from './chat-controls.tsx';
import { PingBubbles } from './ping-bubbles.tsx';
import { shortcutOf } from './shortcuts.ts';

const MAX_RECENT_LINES = 3;

/** Lines said from now on, each until it has faded. */
function RecentLines({ chat }: { chat: readonly Line[] }) {
  const [faded, setFaded] = useState(lastId(chat));
  const silenced = useSilenced();
  const lines = chat.filter(({ id, pilotId }) => id > faded && !silenced.includes(pilotId));
  return (
    <div class="recent-lines" role="log" aria-label="Recent chat">
      {lines.slice(-MAX_RECENT_LINES).map((line) => (
        <div key={line.id} onAnimationEnd={() => setFaded((id) => Math.max(id, line.id))}>
          <ChatLine line={line} />
        </div>
      ))}
    </div>
  );
}

function OpenChat({ client, view, onClose }: ChatProps & { onClose(): void }) {
  const box = useRef<HTMLElement>(null);
  function press(event: KeyboardEvent) {
    if (event.key !== 'Escape' || composing(event) || topDialog()) return;
    // The game's controls ignore a key that is already handled, so the menu stays shut.
    event.preventDefault();
    onClose();
  }
  function point({ target }: PointerEvent) {
    if (target instanceof Node && !box.current?.contains(target)) onClose();
  }
  useListener('keydown', press, true);
  useListener('pointerdown', point, true);

  return (
    <section ref={box} class="chat match-chat" aria-label="Chat">
      <header>
        <h2 class="caption">Chat</h2>
        <button type="button" class="link" aria-label="Close chat" onClick={onClose}>
          Close
        </button>
      </header>
      <ChatLog client={client} view={view} />
      <Composer client={client} onDone={onClose} />
    </section>
  );
}

/** Chat and pings during a match. It goes inside the stage, whose box is the playfield's. */
export function MatchChat({ client, view }: ChatProps) {
  const [open, setOpen] = useState(false);
  const openChat = () => setOpen(true);
  function ping(kind: number) {
    if (client.view.seat !== 0) client.send({ type: 'SendPing', payload: { kind } });
  }
  useShortcuts(openChat, ping);
  useChime(view.chat);

  return (
    <div class="talk">
      <PingBubbles client={client} />
      <div class="talk-corner">
        <RecentLines chat={view.chat} />
        <ChatControls seated={view.seat !== 0} onChat={openChat} onPing={ping} />
      </div>
      {open && <OpenChat client={client} view={view} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Enter presses a focused button or link, as it does everywhere. */
const pressesControl = ({ key, target }: KeyboardEvent) =>
  key === 'Enter' && target instanceof Element && target.matches('button, a');

/** Listens for the chat and ping shortcuts. The first render's functions are the ones called. */
function useShortcuts(openChat: () => void, ping: (kind: number) => void): void {
  useListener('keydown', (event) => {
    const held = event.repeat || event.ctrlKey || event.altKey || event.metaKey;
    if (held || uiHasFocus() || pressesControl(event)) return;
    const shortcut = shortcutOf(currentBindings(), event.code);
    if (shortcut === null) return;
    // Otherwise the T would land in the box that it opens.
    event.preventDefault();
    if (shortcut === 'chat') openChat();
    else ping(shortcut);
  });
  useLayoutEffect(
    () => padPing.subscribe((kind) => kind !== null && !uiHasFocus() && ping(kind)),
    [],
  );
}
