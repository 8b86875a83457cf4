import { createWorker } from '../../src/kit/worker/index.ts';
import { toy } from './game.ts';

const worker = createWorker(toy);

export const { RoomObject, DirectoryObject, PilotObject } = worker;
export default worker.handler;
