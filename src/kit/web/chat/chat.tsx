import type { ChatProps } from '../members/room-props.ts';
import { LoadingContents } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';

/** The room's chat, for the lobby and the results. */
export const Chat = lazy<ChatProps>(() => import('./chat-panel.tsx'), LoadingContents);
