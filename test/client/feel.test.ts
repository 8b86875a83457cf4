import { expect, test } from 'vitest';
import { measureFeel, measureResponse, percent, percentile } from './feel.ts';
import { ROUTES } from './sortie.ts';

test.each(['clean', 'jittery', 'far'])(
  'ship and shot answer within two frames: %s',
  async (route) => {
    const { ship, shot } = await measureResponse(ROUTES[route], [7], 10);
    expect(percentile([...ship, ...shot], 100)).toBeLessThanOrEqual(2);
  },
);

test('no input is late on a clean link', async () => {
  const { late } = await measureFeel(ROUTES.clean, 4, [7], 30);
  expect(late.of).toBeGreaterThan(100);
  expect(late.count).toBe(0);
});

test('four pilots at 150 ms with jitter see what the room then plays', async () => {
  const feel = await measureFeel(ROUTES.jittery, 4, [7], 150);
  expect(percent(feel.late)).toBeLessThan(1);
  expect(percentile(feel.leads, 100)).toBeLessThanOrEqual(60);
  expect(percent(feel.undone)).toBeLessThan(1);
  expect(percent(feel.unpredicted)).toBeLessThan(3);
  expect(percentile(feel.strides, 95)).toBeLessThanOrEqual(12);
  expect(feel).toMatchObject({ desyncs: 0, held: { count: 0 } });
});

test("a lone pilot's screen and the room agree on every hit, given and taken", async () => {
  const { disputed, unpredicted } = await measureFeel(ROUTES.jittery, 1, [7], 150);
  expect(unpredicted.of).toBeGreaterThan(0);
  expect(disputed.of).toBeGreaterThan(50);
  expect(disputed.count).toBe(0);
});

test('at 300 ms the picture keeps moving and inputs stay on time', async () => {
  const feel = await measureFeel(ROUTES.far, 4, [7], 45);
  expect(percent(feel.held)).toBeLessThan(0.1);
  expect(percent(feel.late)).toBeLessThan(1);
});

test('a stall holds the picture for less than its length, and does not raise the lead', async () => {
  const { held, leads, desyncs } = await measureFeel(ROUTES.stalling, 1, [7], 35);
  expect(held.count).toBeGreaterThan(30);
  expect(held.count).toBeLessThan(60);
  expect(percentile(leads, 100)).toBeLessThanOrEqual(60);
  expect(desyncs).toBe(0);
});

test('the figures do show a link that is too slow to predict across', async () => {
  const feel = await measureFeel({ delay: 350, jitter: 100 }, 4, [7], 90);
  expect(percent(feel.late)).toBeGreaterThan(50);
  expect(percent(feel.held)).toBeGreaterThan(50);
  expect(feel.undone.count).toBeGreaterThan(0);
  expect(feel.unpredicted.count).toBeGreaterThan(0);
});

test('on the relay stream teammates are drawn closer to where they are, and the rest holds', async () => {
  const ticked = await measureFeel(ROUTES.jittery, 4, [7], 60);
  const feel = await measureFeel({ ...ROUTES.jittery, stream: 'relay' }, 4, [7], 60);
  expect(percentile(feel.offsets, 95)).toBeLessThan(0.75 * percentile(ticked.offsets, 95));
  expect(percent(feel.late)).toBeLessThan(1);
  expect(percentile(feel.leads, 100)).toBeLessThanOrEqual(60);
  expect(percentile(feel.strides, 95)).toBeLessThanOrEqual(12);
  expect(feel).toMatchObject({ desyncs: 0, held: { count: 0 } });
});

test('on the relay stream a dead link holds the picture', async () => {
  const { held, desyncs } = await measureFeel(
    { ...ROUTES.stalling, stall: 2800, stream: 'relay' },
    1,
    [7],
    35,
  );
  expect(held.count).toBeGreaterThan(30);
  expect(desyncs).toBe(0);
});

test('an expedition at 150 ms with jitter answers as quickly, and shows what the room then plays', async () => {
  const route = { ...ROUTES.jittery, stream: 'relay', mode: 'expedition' };
  const { ship, shot } = await measureResponse(route, [7], 5);
  expect(percentile([...ship, ...shot], 100)).toBeLessThanOrEqual(2);
  const feel = await measureFeel(route, 4, [7], 60);
  expect(percent(feel.late)).toBeLessThan(1);
  expect(feel.undone.of).toBeGreaterThan(100);
  expect(percent(feel.undone)).toBeLessThan(2);
  expect(feel).toMatchObject({ desyncs: 0, held: { count: 0 } });
});
