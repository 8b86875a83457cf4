import { createWorker } from '../kit/worker/index.ts';
import { hostedShooter } from '../shooter/hosted-game.ts';

const worker = createWorker(hostedShooter);

export const { RoomObject, DirectoryObject, PilotObject } = worker;
export default worker.handler;
