import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toBytes } from '../../src/kit/codec/codec.ts';
import { compress, decompress } from '../../src/kit/codec/lz4.ts';
import { createWorld, MODES, step } from '../../src/shooter/sim/index.ts';
import { encode, serverMessages } from '../../src/shooter/wire/protocol.ts';
import { SnapshotStream } from '../../src/shooter/wire/snapshot.ts';
import { bytesOf, hexOf, isCompressed, message, unguardedBlock } from '../protocol/frames.ts';
import { repetitiveBytes } from '../support/arbitrary-messages.ts';
import { randomJournal } from '../support/journals.ts';
import { readVectors } from './vectors.ts';

const SCRIPT = fileURLToPath(new URL('open-blocks.py', import.meta.url));

/** The cases whose block LZ4_decompress_safe does not turn into exactly its source. */
function failingInReference(cases) {
  const input = cases.map(({ source, block }) => `${source.length} ${hexOf(block)}\n`).join('');
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const outputs = execFileSync('python3', [SCRIPT], options).trim().split('\n');
  expect(outputs).toHaveLength(cases.length);
  return cases.filter(({ source }, index) => outputs[index] !== hexOf(source));
}

const blocksOf = (sources, compressor) =>
  sources
    .map((source) => ({ source, block: compressor(source) }))
    .filter(({ block }) => block?.length);

function snapshotsOfMatch(seed) {
  const world = createWorld({ ruleset: MODES.classic, seed, speedPercent: 100 });
  const stream = new SnapshotStream();
  const snapshots = [];
  for (const entry of randomJournal({ seed, ticks: 1500, pilots: 2 + (seed % 3) })) {
    if (world.over) break;
    snapshots.push(stream.tick(world, step(world, entry), () => world.tick >> 2).at(-1).payload);
  }
  return snapshots;
}

describe('the reference liblz4', () => {
  const snapshots = [1, 2, 3, 4, 5, 6].flatMap(snapshotsOfMatch);
  const payloadOf = (snapshot) => toBytes(serverMessages.Snapshot.payload, snapshot);
  const generated = fc.sample(repetitiveBytes(4000), { seed: 5, numRuns: 4000 });
  const lateMatches = readVectors('lz4-late-match.jsonl').map((vector) => ({
    source: bytesOf(vector.snapshotPayload),
    block: bytesOf(vector.refusedBlock),
  }));

  test('opens every compressed snapshot of six matches', () => {
    const cases = snapshots.flatMap((snapshot) => {
      const sent = encode(message('Snapshot', snapshot));
      return isCompressed(sent) ? [{ source: payloadOf(snapshot), block: sent.subarray(14) }] : [];
    });
    expect(cases.length).toBeGreaterThan(3000);
    expect(failingInReference(cases)).toEqual([]);
  });

  test('opens our blocks of repetitive data, up to the largest payload', () => {
    const largest = [new Uint8Array(65_535), Buffer.concat(generated, 65_535)];
    const cases = blocksOf([...generated, ...largest], compress);
    expect(cases.length).toBeGreaterThan(3000);
    expect(failingInReference(cases)).toEqual([]);
  });

  test('refuses the known late matches, and opens our blocks of the same snapshots', () => {
    expect(failingInReference(lateMatches)).toEqual(lateMatches);
    const ours = lateMatches.map(({ source }) => ({ source, block: compress(source) }));
    expect(failingInReference(ours)).toEqual([]);
  });

  test.each([
    ['snapshots', snapshots.map(payloadOf)],
    ['repetitive data', generated],
  ])('refuses some of what unguarded lz4js makes of %s, and so do we', (_, sources) => {
    const refused = failingInReference(blocksOf(sources, unguardedBlock));
    expect(refused.length).toBeGreaterThan(0);
    for (const { source, block } of refused) {
      expect(() => decompress(block, source.length)).toThrow(/too near/);
    }
  });
});
