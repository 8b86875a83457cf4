import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const INVITATION = { pilotId: 'ABCD2345', name: 'Ada', roomCode: 'ABC234', roomName: 'Ada’s room' };

beforeEach(() => {
  const items = new Map();
  const storage = { getItem: items.get.bind(items), setItem: items.set.bind(items) };
  vi.stubGlobal('sessionStorage', storage);
  vi.useFakeTimers({ toFake: ['Date'], now: 0 });
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function loadPage() {
  vi.resetModules();
  return import('../../src/kit/web/social/stored-invitations.ts');
}

test('an invitation outlives a reload, but not a long absence', async () => {
  (await loadPage()).saveInvitations([INVITATION]);
  const { savedInvitations, MAX_ABSENCE_MS } = await loadPage();
  vi.setSystemTime(MAX_ABSENCE_MS);
  expect(savedInvitations()).toEqual([INVITATION]);
  vi.setSystemTime(MAX_ABSENCE_MS + 1);
  expect(savedInvitations()).toEqual([]);
});

test('a damaged record holds no invitations', async () => {
  sessionStorage.setItem('edgewing.invitations.v1', '{"keptAt":0,"invitations":[7]}');
  expect((await loadPage()).savedInvitations()).toEqual([]);
});
