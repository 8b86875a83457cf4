import { Command } from 'commander';
import { expect, test } from 'vitest';
import { among, parseInvite } from '../../src/kit/cli/arguments.ts';
import { runBot } from '../../src/kit/cli/bots/run-bot.ts';
import { addBot } from '../../src/kit/cli/commands/bot.ts';
import { toHostedGame } from '../../src/kit/define/to-hosted-game.ts';
import { cliShooter } from '../../src/shooter/cli/game.ts';
import { RoomClient } from '../../src/shooter/client/room-client.ts';
import dash from '../define/dash.ts';
import { CODE } from '../sim/host.ts';
import { FakeNetwork } from '../sim/network.ts';
import { createRig } from '../sim/rig.ts';
import { toy } from '../toy/game.ts';

async function seatedBot(start = false, game = cliShooter) {
  const { clock, host, database, random } = createRig(game === cliShooter ? {} : { game });
  const network = () => new FakeNetwork(clock, host, random, { delay: 20, jitter: 0 });
  const join = (bot) => ({ code: CODE, token: database.newPilot({ bot }).token, skin: 1 });
  const stop = new AbortController();
  const lines = [];
  const plan = { ...join(true), skill: 'good', start };
  const ending = runBot(game, network(), plan, stop.signal, (line) => lines.push(line)).catch(
    ({ message }) => message,
  );
  await clock.until(() => lines.length > 0);
  return { clock, stop, lines, ending, newPilot: () => new RoomClient(network(), join(false)) };
}

test.each([
  'https://play.example/r/ABC234',
  ' <https://play.example/r/abc234/>. ',
  'Join me: “HTTPS://Play.Example/r/ABC234?from=chat”!',
  '[my room](https://play.example/r/ABC\u200b234)',
])('%s is an invite', (typed) => {
  expect(parseInvite(typed)).toEqual({ origin: 'https://play.example', code: 'ABC234' });
});

test.each([
  ['ABC234', 'whole invite link'],
  ['play.example/r/ABC234', 'http:// or https://'],
  ['https://play.example/', 'whole invite link'],
  ['https://play.example/r/ABC23', '6 letters and digits'],
])('%s is refused with its cause', (typed, cause) => {
  expect(() => parseInvite(typed)).toThrow(cause);
});

test('a skill is read in any case, and an unknown one lists the choices', () => {
  const parseSkill = among(cliShooter.skills);
  expect(parseSkill(' Good')).toBe('good');
  expect(() => parseSkill('ace')).toThrow('beginner');
});

test("a bot hands the host's role to a pilot, flies, and frees its seat when stopped", async () => {
  const { clock, stop, ending, newPilot } = await seatedBot();
  const pilot = newPilot();
  await clock.until(() => pilot.view.room?.seats.every(({ bot, host }) => host !== bot));
  pilot.send({ type: 'StartGame', payload: {} });
  await clock.until(() =>
    pilot.confirmed?.ships.some(({ seat, tally }) => seat === 1 && tally.score),
  );
  stop.abort();
  await clock.run(200);
  expect(pilot.view.room.seats).toMatchObject([{ bot: false }]);
  expect(await ending).toBeUndefined();
});

test('a bot that is told to start flies alone, and tells its score', async () => {
  const { clock, lines } = await seatedBot(true);
  await clock.until(() => lines.some((line) => line.startsWith('Scored')), 3_700_000);
  expect(lines[1]).toMatch(/^Flying in match/);
  expect(lines.at(-1)).toMatch(/^Scored [1-9]\d+ by wave/);
});

test('a bot in another game does not say that it flies', async () => {
  const { clock, lines } = await seatedBot(true, toHostedGame(dash));
  await clock.until(() => lines.length > 1);
  expect(lines[1]).toMatch(/^Playing in match/);
});

test("a bot plays the toy with the toy's bot, and at rest in a game that has none", async () => {
  async function secondsToWin(game) {
    const { clock, lines } = await seatedBot(true, game);
    const from = clock.now;
    await clock.until(() => lines.some((line) => line.startsWith('Scored')), 3_700_000);
    expect(lines.at(-1)).toMatch(/^Scored \d{4}\. In seat 1/);
    return (clock.now - from) / 1000;
  }
  expect(await secondsToWin(toy)).toBeLessThan(50);
  expect(await secondsToWin({ ...toy, bot: undefined })).toBeGreaterThan(130);
});

test('a bot that is removed says so', async () => {
  const { clock, ending, newPilot } = await seatedBot();
  const pilot = newPilot();
  await clock.until(() => pilot.view.room?.seats.every(({ bot, host }) => host !== bot));
  const { pilotId } = pilot.view.room.seats.find(({ bot }) => bot);
  pilot.send({ type: 'KickPilot', payload: { pilotId } });
  await clock.run(200);
  expect(await ending).toContain('The host removed you');
});

test("--skin takes the game's own number of skins, and defaults to the last", () => {
  const program = new Command();
  addBot(program, { ...toy, skins: 9 });
  const skin = program.commands[0].options.find(({ long }) => long === '--skin');
  expect([skin.defaultValue, skin.parseArg('9')]).toEqual([9, 9]);
  expect(() => skin.parseArg('10')).toThrow('9');
});
