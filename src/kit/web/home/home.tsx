import './home.css';
import { useState } from 'preact/hooks';
import { SEATS } from '../../../shooter/sim/index.ts';
import { HowToFly } from '../../../shooter/web/controls/how-to-fly.tsx';
import { Wordmark } from '../../../shooter/web/wordmark.tsx';
import { Main, Sky } from '../screen/screen.tsx';
import { Ship } from '../ui/avatar.tsx';
import { ContentsOnTheirWay } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { SUGGESTED_NAME } from './enter.ts';
import { JoinByCode } from './join-by-code.tsx';
import { Hangar } from './start-panel.tsx';

const RoomBrowser = lazy(() => import('./room-browser.tsx'), ContentsOnTheirWay);

export function Home() {
  const [name, setName] = useState(SUGGESTED_NAME);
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
        <Hangar name={name} onName={setName} />
        <div class="finder panel">
          <h2 class="caption">Join a room</h2>
          <JoinByCode name={name} />
          <RoomBrowser name={name} />
        </div>
        <HowToFly />
      </Main>
    </div>
  );
}
