import { expect, test } from 'vitest';
import { FIRST_VIEW } from '../../src/kit/client/room-view.ts';
import { setPage } from '../../src/kit/web/game/page.ts';
import { lobbyAdvice, rematchAdvice } from '../../src/kit/web/lobby/advice.ts';
import { pauseReason } from '../../src/kit/web/match/pause.ts';
import { namesakeTagger, withDistinctNames } from '../../src/kit/web/members/namesakes.ts';
import { hasFreeSeat, heldSeats, isHost } from '../../src/kit/web/members/room-props.ts';
import { shooter } from '../../src/shooter/game.ts';
import { MODES, rulesetOf } from '../../src/shooter/sim/index.ts';
import { beingRevived } from '../../src/shooter/web/hud/revival.ts';
import { WORDS } from '../../src/shooter/web/words.ts';

setPage({ game: shooter, name: 'Edgewing', words: WORDS });

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];

/** The room as the pilot in `seat` sees it. */
function seen(seat, pilots, details = {}) {
  const seats = pilots.map((fields, i) => ({ playerId: i + 1, name: NAMES[i], ...fields }));
  const usual = { ownerId: 1, heldSeats: 0, rematch: [], awaited: [], benched: [] };
  const view = { ...FIRST_VIEW, seat, details: details && { ...usual, ...details } };
  return { room: { seats, public: false }, view };
}
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

function shown(...people) {
  const named = people.map(([pilotId, name]) => ({ pilotId, name }));
  return named.map(namesakeTagger(named)).map(({ name }) => name);
}

test.each(['Ada', 'ADA', 'Аdа', 'Ａｄａ', 'Ada #AAAA'])('%s is told apart from Ada', (name) => {
  expect(shown(['AAAA2222', 'Ada'], ['BBBB2222', name], ['CCCC2222', 'Cy'])).toEqual([
    'Ada #AAAA',
    `${name} #BBBB`,
    'Cy',
  ]);
});

test('ids that start alike are shown whole, and nobody is their own namesake', () => {
  expect(shown(['AAAA2222', 'Ada'], ['AAAA3333', 'Ada'])).toEqual([
    'Ada #AAAA2222',
    'Ada #AAAA3333',
  ]);
  expect(shown(['AAAA2222', 'Ada'], ['AAAA2222', 'Ada'])).toEqual(['Ada', 'Ada']);
});

test('a namesake is tagged wherever they appear, even if only in the chat or the results', () => {
  const ada = (letter) => ({ pilotId: letter.repeat(8), name: 'Ada' });
  const { room, details, results, chat } = withDistinctNames({
    room: { seats: [ada('A')], gallery: [ada('B')] },
    details: { departed: [ada('C')] },
    results: { runs: [ada('D')] },
    chat: [ada('E')],
  });
  const people = [room.seats, room.gallery, details.departed, results.runs, chat].flat();
  expect(people.map(({ name }) => name)).toEqual([...'ABCDE'].map((l) => `Ada #${l.repeat(4)}`));
});

test('a stand-in is not offered what only the host may do', () => {
  const pilots = [{ away: true }, { host: true }];
  expect(isHost(seen(2, pilots))).toBe(false);
  expect(isHost(seen(2, pilots, { ownerId: 2 }))).toBe(true);
  expect(isHost(seen(2, pilots, null))).toBe(true);
  expect(isHost(seen(0, [], { ownerId: 0 }))).toBe(false);
});

test('a held seat is not free', () => {
  const room = (held) => seen(0, [{}, {}], { heldSeats: held });
  expect([heldSeats(room(1)), hasFreeSeat(room(1))]).toEqual([[3], true]);
  expect([heldSeats(room(2)), hasFreeSeat(room(2))]).toEqual([[3, 4], false]);
});

test('whoever wants a rematch is told who it waits for', () => {
  const advice = (...room) => plain(rematchAdvice(seen(...room)));
  const [host, ready] = [{ host: true }, { ready: true }];
  expect(advice(1, [host, ready], { rematch: [2] })).toBe('Bo wants a rematch.');
  expect(advice(2, [host, ready], { rematch: [2] })).toBe('Waiting for the host, Ada.');
  expect(advice(1, [host, {}], { rematch: [1] })).toBe('Waiting for Bo.');
  expect(advice(1, [host, { away: true }], { rematch: [1] })).toBe('Waiting for Bo to come back.');
  expect(plain(lobbyAdvice(seen(2, [host, ready])))).toBe('Waiting for the host to start.');
});

test('a pause names its cause', () => {
  const reason = (...room) => plain(pauseReason(seen(1, ...room)));
  expect(reason([{}, { away: true }], { awaited: [2] })).toBe(
    'Waiting for Bo, the last pilot flying',
  );
  expect(reason([{}, { pauseVote: true }])).toBe('Bo paused the match');
  const benched = [{ playerId: 2, why: 'loading' }];
  expect(reason([{ away: true }, {}], { benched })).toBe('Waiting for Bo to load');
  expect(reason([{ away: true }], null)).toBe('Waiting for a pilot to return');
});

test('a wreck is being revived only while a living teammate is in range', () => {
  const ruleset = MODES.classic;
  const wreck = { x: 0, y: 0, width: 2, height: 2, health: 0, revive: 500 };
  const { range } = rulesetOf(ruleset).ship.revive;
  const revivedBy = (x, health) =>
    beingRevived({ setup: { ruleset }, ships: [wreck, { ...wreck, x, health }] }, wreck);
  expect([revivedBy(range, 1), revivedBy(range + 1, 1), revivedBy(0, 0)]).toEqual([
    true,
    false,
    false,
  ]);
});
