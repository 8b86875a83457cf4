import { afterEach, expect, test, vi } from 'vitest';
import { PINGS } from '../../src/kit/api/text/chat.ts';
import { FIRST_VIEW, viewChange } from '../../src/kit/client/room-view.ts';
import { Draft } from '../../src/kit/web/chat/draft.ts';
import { mayKickSpeaker } from '../../src/kit/web/chat/gallery.ts';
import { shortcutOf } from '../../src/kit/web/chat/match/shortcuts.ts';
import { setPage } from '../../src/kit/web/game/page.ts';
import { heldPing, PAD_PINGS } from '../../src/kit/web/input/pad-layout.ts';
import { currentBindings, rebound } from '../../src/kit/web/state/bindings.ts';
import { shooter } from '../../src/shooter/game.ts';
import { ACTIONS } from '../../src/shooter/web/controls/actions.ts';

// The rest of the kit's page needs a browser.
vi.mock('../../src/kit/web/index.ts', () => import('../../src/kit/web/input/stick.ts'));
setPage({ game: shooter, name: 'Edgewing', actions: ACTIONS });
const DEFAULT_BINDINGS = currentBindings();

afterEach(() => vi.unstubAllGlobals());

function writing() {
  const sent = [];
  let listener;
  const room = {
    view: { ...FIRST_VIEW, status: { state: 'joined' } },
    send: ({ payload }) => sent.push(payload.text),
    subscribe(follow) {
      listener = follow;
      return () => {};
    },
  };
  const draft = new Draft(room, 'me');
  function change(fields) {
    room.view = { ...room.view, ...fields };
    listener();
  }
  const hear = (type, payload) => change(viewChange(room.view, { type, payload }));
  return {
    draft,
    sent,
    box: () => [draft.text.get(), draft.problem.get()],
    link: (state) => change({ status: { state } }),
    notice: (text) => hear('Notice', { text }),
    echo: (text, pilotId = 'me') =>
      hear('ChatLine', { id: room.view.chat.length + 1, pilotId, text }),
    say(text) {
      draft.write(text);
      return draft.send();
    },
  };
}

test('a line is sent tidied, a blank one is not sent, and both empty the box', () => {
  const { say, sent, box } = writing();
  expect([say('  on   my way '), say('   ')]).toEqual([true, true]);
  expect(sent).toEqual(['on my way']);
  expect(box()).toEqual(['', '']);
});

test('a line is measured in bytes, and one that is too long stays in the box', () => {
  const { say, sent, box } = writing();
  const full = 'é'.repeat(128);
  expect([say(full), say(`${full}!`)]).toEqual([true, false]);
  expect(sent).toEqual([full]);
  expect(box()).toEqual([`${full}!`, expect.stringContaining('257 bytes')]);
});

test('refused lines come back in order with the reason, and a delivered one does not', () => {
  const { say, echo, notice, box } = writing();
  for (const text of ['one', 'two', 'three']) say(text);
  echo('one');
  echo('two', 'someone else');
  notice('Too fast');
  notice('Too fast');
  expect(box()).toEqual(['two three', 'Too fast']);
});

test('a refused line goes in front of what has been typed since', () => {
  const { draft, say, notice, box } = writing();
  say('left');
  draft.write('no, right');
  notice('Too fast');
  expect(box()).toEqual(['left no, right', 'Too fast']);
});

test('a line waits in the box while the link is down', () => {
  const { draft, say, link, sent, box } = writing();
  link('reconnecting');
  expect(say('hello')).toBe(false);
  expect(box()).toEqual(['hello', expect.stringContaining('connection is down')]);
  link('joined');
  expect(box()).toEqual(['hello', '']);
  draft.send();
  expect(sent).toEqual(['hello']);
});

test('a line cut off by a drop comes back, and goes again if the room had it after all', () => {
  const { say, link, echo, box } = writing();
  say('hello');
  link('reconnecting');
  expect(box()[0]).toBe('hello');
  link('joined');
  echo('hello');
  expect(box()).toEqual(['', '']);
});

test('a draft carries on over a new connection', () => {
  const { draft, box } = writing();
  const sent = [];
  const view = { ...FIRST_VIEW, status: { state: 'joined' } };
  draft.write('half a');
  draft.moveTo({ view, send: ({ payload }) => sent.push(payload.text), subscribe() {} });
  expect(box()).toEqual(['half a', '']);
  draft.send();
  expect(sent).toEqual(['half a']);
});

test('only the host may kick from the chat, and only someone who could be watching', () => {
  const seats = [
    { playerId: 1, pilotId: 'host', host: true },
    { playerId: 2, pilotId: 'guest', host: false },
  ];
  const offered = (seat, spectators) => {
    const gallery = [{ pilotId: 'watcher' }].slice(0, spectators);
    return ['host', 'guest', 'watcher', 'unnamed'].filter((speaker) =>
      mayKickSpeaker({ ...FIRST_VIEW, seat, room: { seats, spectators, gallery } }, speaker),
    );
  };
  expect(offered(1, 1)).toEqual(['watcher']);
  expect(offered(1, 2)).toEqual(['watcher', 'unnamed']);
  expect([offered(1, 0), offered(2, 1), offered(0, 1)]).toEqual([[], [], []]);
});

test('a key talks only while it is not bound to the ship', () => {
  const codes = ['Enter', 'KeyT', 'Digit1', 'Numpad6', 'Digit7', 'Digit0'];
  const meanings = (bindings) => codes.map((code) => shortcutOf(bindings, code));
  expect(meanings(DEFAULT_BINDINGS)).toEqual(['chat', 'chat', 0, 5, null, null]);
  const changed = rebound(rebound(DEFAULT_BINDINGS, 'fire', 'Enter'), 'force', 'Digit1');
  expect(meanings(changed)).toEqual([null, 'chat', null, 5, null, null]);
});

test('a pad has a way to each ping, and a sweep of its right stick is one ping', () => {
  expect(PAD_PINGS).toHaveLength(PINGS.length);
  const moves = [0.6, 0, 1, 0, 0.6, 0.6, 0, 1, 0.1, 0.1, 0, -1];
  const kinds = [];
  while (moves.length > 0) {
    const axes = [1, 1, ...moves.splice(0, 2)];
    kinds.push(heldPing({ axes, buttons: [] }, kinds.at(-1) ?? null));
  }
  expect(kinds).toEqual([null, 1, 1, 1, null, 0]);
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 8 }));
  expect(PINGS[heldPing({ axes: [], buttons }, null)]).toBe('Sorry');
});

test('mutes outlive the page, can be undone, and the oldest gives way at the limit', async () => {
  const items = new Map();
  vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  function loadPage() {
    vi.resetModules();
    return import('../../src/kit/web/state/mutes.ts');
  }
  const { setMuted, MAX_MUTES } = await loadPage();
  for (let pilot = 0; pilot <= MAX_MUTES; pilot++) setMuted(`p${pilot}`, true);
  setMuted('p2', false);
  const { isMuted } = await loadPage();
  expect(['p0', 'p1', 'p2', `p${MAX_MUTES}`].map(isMuted)).toEqual([false, true, false, true]);
});
