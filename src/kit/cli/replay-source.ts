// Gets a replay's bytes from wherever the user pointed.
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { MATCH_ID_LENGTH, normaliseMatchId } from '../api/text/codes.ts';
import { MAX_REPLAY_BYTES } from '../match/replay.ts';
import { apiClient, isClosedToStrangers, NEEDS_JOIN_CODE } from './api-client.ts';
import { Failure } from './failure.ts';
import { linksIn } from './pasted-links.ts';
import { causeOf, readPast, reasonIn } from './reading.ts';

/** A link, without the brackets, quotes and punctuation that it had in a chat. */
const PASTED_LINK = /^[^\p{L}\p{N}]*(https?:\/\/.*?)[\s\p{Cf}\p{Quotation_Mark}>)\].,;:!?`*]*$/isu;
const VIEWER_OR_API = /^\/+(?:api\/)?replays\/(?![^/?]*\.replay\b)/i;
const LINK_WITHOUT_SCHEME = /^[\w-]+[.:][\w.:-]+\/(?:api\/)?replays\//;

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

async function readFile(typed: string): Promise<Uint8Array> {
  const path = resolve(typed);
  return readPast(MAX_REPLAY_BYTES, createReadStream(path)).catch(
    ({ code = '', message }: NodeJS.ErrnoException) => {
      const hint = LINK_WITHOUT_SCHEME.test(typed) ? ' An address needs http:// or https://.' : '';
      throw new Failure(`Cannot read ${path}: ${FILE_PROBLEMS[code] ?? message}.${hint}`);
    },
  );
}

function address(link: string): URL {
  if (!URL.canParse(link)) throw new Failure(`${link} is not a valid address.`);
  return new URL(link);
}

async function download(url: URL, seconds: number, joinCode?: string): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(seconds * 1000);
  const failAs =
    (problem: string) =>
    (error: Error): never => {
      if (signal.aborted) throw new Failure(`${url.host} took longer than ${seconds} s.`);
      throw new Failure(`${problem}: ${causeOf(error)}.`);
    };
  const get = (headers = {}) =>
    fetch(url, { signal, headers }).catch(failAs(`Cannot connect to ${url.host}`));
  async function fileIn(response: Response): Promise<Uint8Array> {
    if (!response.ok) {
      throw new Failure(`${url.host} answered ${response.status}: ${await reasonIn(response)}`);
    }
    return readPast(MAX_REPLAY_BYTES, response.body).catch(failAs('The download was cut short'));
  }
  const response = await get();
  if (!isClosedToStrangers(response)) return fileIn(response);
  if (!joinCode) throw new Failure(`${url.host} answered ${response.status}: ${NEEDS_JOIN_CODE}`);

  // A private server gives replays only to pilots, so there is one for as long as the download takes.
  const { id, token } = await apiClient(url.origin, signal, joinCode).newBot('Verifier');
  const headers = { Authorization: `Bearer ${token}` };
  try {
    return await fileIn(await get(headers));
  } finally {
    // One that stays behind has no runs, and is no reason to withhold the verdict.
    await fetch(`${url.origin}/api/pilots/${id}`, { method: 'DELETE', headers, signal }).catch(
      () => {},
    );
  }
}

interface LoadedReplay {
  /** Of an oversized file, just enough for `decodeReplay` to refuse it. */
  readonly file: Uint8Array;
  /** The match that the link named, if it named one. */
  readonly matchId?: string;
}

/** The viewer's address becomes that of its file. Any other is taken as it is. */
export async function loadReplayFile(
  fileOrUrl: string,
  seconds: number,
  joinCode?: string,
): Promise<LoadedReplay> {
  for (const { origin, rest } of linksIn(fileOrUrl)) {
    const matchId = VIEWER_OR_API.test(rest) && normaliseMatchId(rest);
    if (!matchId) continue;
    return {
      file: await download(new URL(`/api/replays/${matchId}`, origin), seconds, joinCode),
      matchId,
    };
  }
  const link = PASTED_LINK.exec(fileOrUrl)?.[1];
  if (!link) return { file: await readFile(fileOrUrl) };
  const url = address(link);
  if (VIEWER_OR_API.test(url.pathname) && !url.pathname.includes('.')) {
    throw new Failure(
      `That link has no whole match id, which is ${MATCH_ID_LENGTH} letters and digits.`,
    );
  }
  return { file: await download(url, seconds, joinCode) };
}
