import type { TalkProps } from './chat.tsx';
import { ChatLog } from './chat-log.tsx';
import { Composer } from './composer.tsx';
import { useChime } from './lines.tsx';

export default function ChatPanel({ client, view }: TalkProps) {
  useChime(view.chat);
  return (
    <section class="chat panel" aria-label="Chat">
      <h2 class="caption">Chat</h2>
      <ChatLog client={client} view={view} />
      <Composer client={client} />
    </section>
  );
}
