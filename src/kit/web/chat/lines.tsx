import { useEffect, useRef } from 'preact/hooks';
import type { RoomView } from '../../client/index.ts';
import { cue } from '../game/page.ts';
import { isSilenced } from '../state/mutes.ts';
import { knownPilot } from '../state/pilot.ts';
import { seatAccent } from '../ui/avatar.tsx';

export type Line = RoomView['chat'][number];

export const lastId = (lines: readonly Line[]): number => lines.at(-1)?.id ?? 0;

export function ChatLine({ line: { name, playerId, text } }: { line: Line }) {
  return (
    <p class="said" style={seatAccent(playerId)}>
      <bdi class="speaker">{name}</bdi>
      {playerId === 0 && <small> watching</small>} <bdi>{text}</bdi>
    </p>
  );
}

/** Sounds when someone else says something new. */
export function useChime(chat: readonly Line[]): void {
  const heard = useRef(lastId(chat));
  useEffect(() => {
    const news = chat.filter(({ id }) => id > heard.current);
    heard.current = lastId(chat);
    if (news.some(({ pilotId }) => pilotId !== knownPilot()?.id && !isSilenced(pilotId)))
      cue('chat');
  }, [chat]);
}
