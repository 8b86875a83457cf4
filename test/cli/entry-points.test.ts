import { readFileSync } from 'node:fs';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import manifest from '../../package.json';

/** A name may join these lists. None may ever leave. */
const PROMISED = {
  protocol: `ClientMessage ClientMessageBody CloseCode Message MessageType PROTOCOL_VERSION Payload
    ProtocolError ServerMessage UnknownTypeError decode encode`,
  client: `ClientPorts ConnectionStatus Frame JoinOptions JoinRoomOptions JoinedRoom RoomClient
    RoomPlayer RoomView Snapshot joinRoom webSocketPorts`,
  game: `BossKind Command EnemyKind Entry FIELD GameEvent GameWorld Key MODES MatchSetup PIXEL
    PowerUpKind TICKS_PER_SECOND Weapon copyWorld createWorld hasRuleset step`,
  bots: 'Bot BotOptions MatchPlan Pilot PlayedMatch SKILL_NAMES SkillName playMatch',
  kit: `CreateContext GameDefinition InputOf Player StepContext axis button choice defineGame
    eventsOf math toggle`,
  view: 'Stage View ViewFrame ViewGhost ViewPlayer defineView',
  testing: 'LocalMatch localMatch',
};

test.each(Object.entries(PROMISED))('edgewing/%s exports what it promises', (entry, names) => {
  const file = manifest.exports[`./${entry}`].types.replace(/.*types\/(.*)\.d\.ts/, 'src/$1.ts');
  const source = readFileSync(file, 'utf8');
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
