import '../kit/web/ui/base.css';
import '../kit/web/ui/controls.css';
import { render } from 'preact';
import { App } from '../kit/web/app.tsx';
import { reloadWhenStale } from '../kit/web/browser/stale-build.ts';
import { PilotWatch } from '../kit/web/profile/pilot-watch.tsx';
import { Friends } from '../kit/web/social/friends.tsx';
import { cue, startSound } from '../shooter/web/sound/index.ts';

reloadWhenStale();
startSound();
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('.button, .choice input')) cue('click');
});

const root = document.getElementById('app');
if (root)
  render(
    <>
      <App />
      <Friends />
      <PilotWatch />
    </>,
    root,
  );
