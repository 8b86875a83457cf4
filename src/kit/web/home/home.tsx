import './home.css';
import { useState } from 'preact/hooks';
import { leadingMode } from '../../game/game.ts';
import { page } from '../game/page.ts';
import { Backdrop, Main, Wordmark } from '../screen/screen.tsx';
import { siteTag } from '../state/site.ts';
import { LoadingContents } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { SUGGESTED_NAME } from './enter.ts';
import { JoinByCode } from './join-by-code.tsx';
import { StartPanel } from './start-panel.tsx';

const DailyCard = lazy(() => import('./daily-card.tsx'));
const RoomBrowser = lazy(() => import('./room-browser.tsx'), LoadingContents);

export function Home() {
  const [name, setName] = useState(SUGGESTED_NAME);
  const welcome = siteTag('welcome');
  return (
    <div class="screen">
      <Backdrop />
      <Main title="Home" class="home">
        <div class="hero">
          <h1>
            <Wordmark />
          </h1>
          {welcome ? <p dir="auto">{welcome}</p> : page.Tagline && <page.Tagline />}
        </div>
        <StartPanel name={name} onName={setName} />
        <div class="daily">
          <DailyCard name={name} />
        </div>
        <div class="finder panel">
          <h2 class="caption">Join a room</h2>
          <JoinByCode name={name} />
          <RoomBrowser name={name} />
        </div>
        {page.HowToPlay && <page.HowToPlay mode={leadingMode(page.game)} />}
      </Main>
    </div>
  );
}
