import './home.css';
import { SEATS } from '../../game/index.ts';
import { HowToFly } from '../ui/how-to-fly.tsx';
import { Main, Sky } from '../ui/screen.tsx';
import { Ship } from '../ui/ship.tsx';
import { Wordmark } from '../ui/wordmark.tsx';
import { Hangar } from './hangar.tsx';

export function Home() {
  return (
    <div class="screen">
      <Sky />
      <Main title="Home" class="home">
        <div class="hero">
          <h1>
            <Wordmark />
          </h1>
          <p>
            Four pilots. One link. <b>Hold the line together.</b>
          </p>
          <div class="formation">
            {SEATS.map((seat) => (
              <Ship key={seat} skin={seat} seat={seat} />
            ))}
          </div>
        </div>
        <Hangar />
        <HowToFly />
      </Main>
    </div>
  );
}
