import { timeTicks } from '../stopwatch.ts';
import { patcher } from './patches.ts';

timeTicks(patcher);
