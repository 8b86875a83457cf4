import './tiny-link.css';
import { Gallery } from '../room/roster.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import type { TalkProps } from './chat.tsx';
import { ChatLog } from './chat-log.tsx';
import { Composer } from './composer.tsx';
import { useChime } from './lines.tsx';

export default function ChatPanel({ client, view }: TalkProps) {
  const { room } = view;
  useChime(view.chat);
  return (
    <section class="chat panel" aria-label="Chat">
      <header>
        <h2 class="caption">Chat</h2>
        {room && room.spectators > 0 && (
          <DialogButton
            label={`${room.spectators} watching`}
            title="Spectators"
            class="tiny-link"
            size="narrow"
          >
            <Gallery client={client} view={view} room={room} />
          </DialogButton>
        )}
      </header>
      <ChatLog client={client} view={view} />
      <Composer client={client} />
    </section>
  );
}
