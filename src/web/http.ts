import type * as z from 'zod';
import { type ErrorCode, errorResponse } from '../api/errors.ts';
import { type LeaderboardQuery, leaderboard } from '../api/leaderboard.ts';
import { newPilot } from '../api/pilots.ts';
import { newRoom, roomInfo } from '../api/rooms.ts';

const TIMEOUT_MS = 20_000;

/** The server said no, in words that are fit to show. */
class Refused extends Error {
  readonly code: string;

  constructor({ code, message }: { code: string; message: string }) {
    super(message);
    this.code = code;
  }
}

export const isRefusal = (error: unknown, code: ErrorCode): boolean =>
  error instanceof Refused && error.code === code;

export async function request<T>(schema: z.ZodType<T>, path: string, init: RequestInit = {}): Promise<T> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(path, { ...init, signal }).catch((cause) => {
    throw new Error('The server cannot be reached. Check your connection.', { cause });
  });
  const body: unknown = await response.json().catch(() => null);
  const answer = schema.safeParse(body);
  if (answer.success) return answer.data;
  const refusal = errorResponse.safeParse(body);
  if (refusal.success) throw new Refused(refusal.data.error);
  // A limit in front of the Worker, such as Cloudflare's own, does not answer in JSON.
  if (response.status === 429)
    throw new Error('The server is busy. Wait a minute, then try again.');
  throw new Error(`The server's answer could not be read (status ${response.status}).`);
}

function post(body: object, headers: Record<string, string> = {}): RequestInit {
  return {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
}

export const createPilot = (name?: string) => request(newPilot, '/api/pilots', post({ name }));

export const createRoom = (token: string) =>
  request(newRoom, '/api/rooms', post({}, { Authorization: `Bearer ${token}` }));

export const fetchRoom = (code: string) => request(roomInfo, `/api/rooms/${code}`);

export type BoardChoice = Pick<LeaderboardQuery, 'period' | 'players'>;

export const fetchBoard = ({ period, players }: BoardChoice) =>
  request(leaderboard, `/api/leaderboard?period=${period}&players=${players}`);
