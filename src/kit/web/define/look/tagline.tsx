import './tagline.css';
import { seatNumbers } from '../../../game/game.ts';
import { page } from '../../game/page.ts';
import { Avatar } from '../../ui/avatar.tsx';

const MAX_FACES = 8;

export function Tagline({ description }: { description?: string }) {
  const { seats, minPlayers = 1 } = page.game;
  const range = minPlayers < seats ? `${minPlayers} to ${seats}` : seats;
  return (
    <>
      <p>
        {description && <bdi>{description} </bdi>}
        <b>{seats === 1 ? 'For one player' : `For ${range} players`}</b>
      </p>
      <div class="line-up">
        {seatNumbers(page.game)
          .slice(0, MAX_FACES)
          .map((seat) => (
            <Avatar key={seat} skin={1} seat={seat} />
          ))}
      </div>
    </>
  );
}
