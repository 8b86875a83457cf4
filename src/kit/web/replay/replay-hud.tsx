import '../stage/stage.css';
import { Arsenal } from '../../../shooter/web/hud/arsenal.tsx';
import { Crew } from '../../../shooter/web/hud/crew.tsx';
import { useFigures } from '../game/feed.ts';
import { Bulletins } from '../match/banner.tsx';
import { nameInSentence } from '../members/room-props.ts';
import { BossBar, WaveAndLives } from '../stage/hud.tsx';
import { seatAccent } from '../ui/avatar.tsx';
import { Lettering } from '../ui/lettering.tsx';
import type { CrewMember } from './recording.ts';
import type { PlaybackProps } from './use-playback.ts';

export function ReplayHud({ playback, feed, crew }: PlaybackProps & { crew: CrewMember[] }) {
  const shown = useFigures(feed, (frame) => ({
    seat: frame.seat,
    take: playback.take,
    seeking: playback.seeking,
    ended: playback.ended,
    pilots: frame.next.ships.map(({ seat, run }) => ({
      playerId: seat,
      name: crew[run]?.name ?? '',
      away: false,
      wingman: crew[run]?.wingman ?? false,
    })),
  }));
  if (!shown) return null;
  const { seat, take, seeking, ended, pilots } = shown;
  const nameOf = (seat: number) =>
    nameInSentence(pilots.find(({ playerId }) => playerId === seat) ?? { name: `Pilot ${seat}` });

  return (
    <>
      <div class="hud" style={seatAccent(seat)}>
        <div class="hud-top">
          <Crew feed={feed} pilots={pilots} seat={seat} />
          <div class="hud-gauges">
            <WaveAndLives feed={feed} />
            <span class="tag">Replay</span>
          </div>
        </div>
        <BossBar feed={feed} />
        <Arsenal feed={feed} />
      </div>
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
