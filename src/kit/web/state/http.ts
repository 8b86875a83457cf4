import type * as z from 'zod/mini';
import { type ErrorCode, errorResponse } from '../../api/errors.ts';
import { type NewPilot, newPilot, type PilotChanges, pilotCard } from '../../api/pilots.ts';
import { type NewRoomRequest, newRoom, roomInfo, roomList } from '../../api/rooms.ts';
import { fromServer } from '../game/wording.ts';

const TIMEOUT_MS = 20_000;

/** The server said no, in words that are fit to show. */
class Refused extends Error {
  readonly code: string;

  constructor({ code, message }: { code: string; message: string }) {
    super(fromServer(message));
    this.code = code;
  }
}

export const isRefusal = (error: unknown, code: ErrorCode): boolean =>
  error instanceof Refused && error.code === code;

export async function request<T>(
  schema: z.ZodMiniType<T>,
  path: string,
  init: RequestInit = {},
): Promise<T> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(path, { ...init, signal }).catch((cause) => {
    throw new Error('The server cannot be reached. Check your connection.', { cause });
  });
  const body: unknown = await response.json().catch(() => null);
  const answer = schema.safeParse(body);
  if (response.ok && answer.success) return answer.data;
  const refusal = errorResponse.safeParse(body);
  if (refusal.success) throw new Refused(refusal.data.error);
  // A limit in front of the Worker, such as Cloudflare's own, does not answer in JSON.
  if (response.status === 429)
    throw new Error('The server is busy. Wait a minute, then try again.');
  throw new Error(`The server's answer could not be read (status ${response.status}).`);
}

export function sending(method: string, body: object, token?: string): RequestInit {
  const headers = new Headers({ 'Content-Type': 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  return { method, headers, body: JSON.stringify(body) };
}

export const createPilot = (name?: string) =>
  request(newPilot, '/api/pilots', sending('POST', { name }));

export const patchPilot = ({ id, token }: NewPilot, changes: PilotChanges) =>
  request(pilotCard, `/api/pilots/${id}`, sending('PATCH', changes, token));

/** By default, the game's first mode. */
export type RoomWish = Pick<NewRoomRequest, 'mode' | 'options'>;

export const createRoom = (token: string, wish: RoomWish = {}) =>
  request(newRoom, '/api/rooms', sending('POST', { ...wish, public: false }, token));

export const fetchRoom = (code: string) => request(roomInfo, `/api/rooms/${code}`);

export const quickJoin = (token: string, wish: RoomWish = {}) =>
  request(newRoom, '/api/rooms/quick-join', sending('POST', wish, token));

export const fetchRooms = () => request(roomList, '/api/rooms?include=full');
