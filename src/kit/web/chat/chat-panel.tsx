import '../ui/tiny-link.css';
import { type ChatProps, isHost } from '../members/room-props.ts';
import { Departed, Gallery } from '../members/roster.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import { ChatLog } from './chat-log.tsx';
import { Composer } from './composer.tsx';
import { useChime } from './lines.tsx';

const ListButton: typeof DialogButton = (props) => (
  <DialogButton {...props} class="tiny-link" size="narrow" />
);

export default function ChatPanel({ client, view }: ChatProps) {
  const { room } = view;
  const departed = view.details?.departed.length ?? 0;
  useChime(view.chat);
  return (
    <section class="chat panel" aria-label="Chat">
      <header>
        <h2 class="caption">Chat</h2>
        {room && room.spectators > 0 && (
          <ListButton label={`${room.spectators} watching`} title="Spectators">
            <Gallery client={client} view={view} room={room} />
          </ListButton>
        )}
        {room && departed > 0 && isHost({ room, view }) && (
          <ListButton label={`${departed} just left`} title="Just left">
            <Departed client={client} view={view} room={room} />
          </ListButton>
        )}
      </header>
      <ChatLog client={client} view={view} />
      <Composer client={client} />
    </section>
  );
}
