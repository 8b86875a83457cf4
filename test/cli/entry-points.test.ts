import { readFileSync } from 'node:fs';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import manifest from '../../package.json';

/** A name may join these lists. None may ever leave. */
const PROMISED = {
  protocol: `ClientMessage ClientMessageBody CloseCode Message MessageType PROTOCOL_VERSION Payload
    ProtocolError ServerMessage UnknownTypeError decode encode`,
  client: 'ClientPorts ConnectionStatus Frame JoinOptions RoomClient RoomView webSocketPorts',
  game: `BossKind Command EnemyKind Entry FIELD GameEvent GameWorld Key MODES MatchSetup PIXEL
    PowerUpKind TICKS_PER_SECOND Weapon copyWorld createWorld hasRuleset step`,
};

test.each(Object.entries(PROMISED))('edgewing/%s exports what it promises', (entry, names) => {
  const source = readFileSync(new URL(`../../src/public/${entry}.ts`, import.meta.url), 'utf8');
  const exported = parseSync('entry.ts', source).module.staticExports.flatMap(({ entries }) =>
    entries.map(({ exportName }) => exportName.name),
  );
  expect(exported.sort()).toEqual(names.split(/\s+/));
});

test('nothing else can be imported from the package', () => {
  expect(Object.keys(manifest.exports)).toEqual([
    ...Object.keys(PROMISED).map((entry) => `./${entry}`),
    './package.json',
  ]);
});
