import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { PilotWatch } from './profile/pilot-watch.tsx';
import { Friends } from './social/friends.tsx';
import { cue, startSound } from './sound/index.ts';
import { reloadWhenStale } from './stale-build.ts';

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
