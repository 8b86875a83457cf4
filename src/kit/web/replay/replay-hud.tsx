import { seatNumbers } from '../../game/game.ts';
import { useFigures } from '../game/feed.ts';
import { t } from '../game/wording.ts';
import { nameInSentence } from '../members/room-props.ts';
import type { CrewMember } from '../recording/recording.ts';
import { Bulletins } from '../stage/bulletins.tsx';
import { Hud } from '../stage/hud.tsx';
import { Lettering } from '../ui/lettering.tsx';
import type { PlaybackProps } from './use-playback.ts';

export function ReplayHud({ playback, feed, crew }: PlaybackProps & { crew: CrewMember[] }) {
  const shown = useFigures(feed, (frame) => ({
    seat: frame.seat,
    take: playback.take,
    seeking: playback.seeking,
    ended: playback.ended,
    pilots: seatNumbers(playback.game).flatMap((playerId) => {
      const member = crew[playback.game.playerAt(frame.next, playerId)?.run ?? -1];
      return member ? { playerId, name: member.name, wingman: member.wingman ?? false } : [];
    }),
  }));
  if (!shown) return null;
  const { seat, take, seeking, ended, pilots } = shown;
  const nameOf = (seat: number) =>
    nameInSentence(
      pilots.find(({ playerId }) => playerId === seat) ?? { name: t(`Player ${seat}`) },
    );

  return (
    <>
      <Hud feed={feed} pilots={pilots} seat={seat}>
        <span class="tag">Replay</span>
      </Hud>
      <div class="overlay">
        {seeking || ended ? (
          <div key={seeking} class="banner replay-curtain" data-seeking={seeking}>
            <Lettering text={seeking ? 'Seeking' : 'End of replay'} />
          </div>
        ) : (
          <Bulletins key={take} feed={feed} nameOf={nameOf} />
        )}
      </div>
    </>
  );
}
