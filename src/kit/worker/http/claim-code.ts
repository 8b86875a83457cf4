import type { Random } from '../../api/text/codes.ts';
import { secureRandom } from '../platform/random.ts';
import { Refusal } from './refusal.ts';

const ATTEMPTS = 5;

/** Draws codes until `claim` finds one free. */
export async function claimCode(
  draw: (random: Random) => string,
  claim: (code: string) => Promise<boolean>,
): Promise<string> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const code = draw(secureRandom);
    if (await claim(code)) return code;
  }
  throw new Refusal('unavailable', 'No free code was found. Try again.');
}
