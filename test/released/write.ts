// Records the public surface of this version, once, as it is released.
// Usage: npx tsx test/released/write.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { encode } from '../../src/public/protocol.ts';
import { messageTable } from '../support/arbitrary-messages.ts';
import { currentSurface, FIXTURES } from './surface.ts';

/** Round 0 has the least of everything and round 1 the most. In the others, no two fields agree. */
const ROUNDS = 4;
let serial = 0;

function awkwardText(bytes: number, round: number): string {
  let text = '';
  for (const character of round === 0
    ? ''
    : `${serial % 10}é小🚀"<\\`.repeat(round === 1 ? 30 : 1)) {
    if (Buffer.byteLength(text + character) <= bytes) text += character;
  }
  return text;
}

function awkward(shape, round: number) {
  serial++;
  switch (shape.kind) {
    case 'integer': {
      const span = BigInt(shape.max) - BigInt(shape.min) + 1n;
      const scattered = (BigInt(serial) * 0x9e37_79b9_7f4a_7c15n) % span;
      return [shape.min, shape.max][round] ?? shape.min + Number(scattered);
    }
    case 'bool':
      return round < 2 ? round === 1 : serial % 2 === 0;
    case 'token':
      return Buffer.from(Array.from({ length: 32 }, (_, at) => serial + 37 * at)).toString('hex');
    case 'chars':
    case 'text':
      return awkwardText(shape.bytes, round);
    case 'blob': {
      // The longer one repeats itself, so that its frame is compressed.
      const length = Math.min(shape.bytes, [0, 300][round] ?? 9);
      return {
        hex: Buffer.from(Array.from({ length }, (_, at) => 251 + (at % 7))).toString('hex'),
      };
    }
    case 'choice':
      return shape.options[round % shape.options.length];
    case 'nullable':
      return round === 0 ? null : awkward(shape.item, round);
    case 'list':
    case 'rest':
    case 'items':
      return Array.from({ length: Math.min(shape.max, [0, 4, 2][round] ?? 1) }, () =>
        awkward(shape.item, round),
      );
    default:
      return Object.fromEntries(
        Object.entries(shape.fields)
          .filter(([, field]) => field.kind !== 'count')
          .map(([name, field]) => [name, awkward(field, round)]),
      );
  }
}

/** Enough rounds to use every option of every choice. */
const roundsFor = (shape): number =>
  Math.max(
    ROUNDS,
    shape.options ? 2 * shape.options.length : 0,
    ...[shape.item, ...Object.values(shape.fields ?? {})].filter(Boolean).map(roundsFor),
  );

const frames = Object.entries(messageTable).flatMap(([type, { payload }]) => {
  const samples = Array.from({ length: roundsFor(payload.shape) }, (_, round) =>
    JSON.stringify({
      type,
      sequence: 0xfe01,
      timestamp: 0x01a2_f3c4_85d6,
      payload: awkward(payload.shape, round),
    }),
  );
  return [...new Set(samples)].map((json) => {
    const message = JSON.parse(json, (_, value) =>
      value?.hex === undefined ? value : Buffer.from(value.hex, 'hex'),
    );
    return `{"frame":"${Buffer.from(encode(message)).toString('hex')}","message":${json}}`;
  });
});

const surface = await currentSurface();
const folder = join(FIXTURES, manifest.version);
// This throws if the version has been recorded, which keeps a release's files as it wrote them.
mkdirSync(folder);
writeFileSync(join(folder, 'surface.json'), `${JSON.stringify(surface, null, 2)}\n`);
writeFileSync(join(folder, 'messages.json'), `[\n${frames.join(',\n')}\n]\n`);
