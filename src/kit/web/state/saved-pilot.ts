import * as z from 'zod/mini';
import { newPilot } from '../../api/pilots.ts';
import { saved } from '../browser/saved.ts';

/** This browser's pilot, as stored. Only `pilot.ts` writes it. */
export const savedPilot = saved(
  'pilot',
  1,
  z.nullable(z.extend(newPilot, { token: z.string().check(z.regex(/^[0-9a-f]{64}$/)) })),
);
