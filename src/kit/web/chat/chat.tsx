import type { RoomProps } from '../members/room-props.ts';
import { ContentsOnTheirWay } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';

export type TalkProps = Pick<RoomProps, 'client' | 'view'>;

/** The room's chat, for the lobby and the results. */
export const Chat = lazy<TalkProps>(() => import('./chat-panel.tsx'), ContentsOnTheirWay);
