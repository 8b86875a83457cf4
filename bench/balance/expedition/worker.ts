import { parentPort } from 'node:worker_threads';
import { fly, type Plan } from './flight.ts';

parentPort?.on('message', (plan: Plan) => parentPort?.postMessage(fly(plan)));
