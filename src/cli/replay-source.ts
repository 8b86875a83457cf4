// Gets a replay's bytes from wherever the user pointed.
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { MAX_REPLAY_BYTES } from '../match/replay.ts';
import { Failure } from './failure.ts';
import { causeOf, readPast, reasonIn } from './reading.ts';

/** A link, without the brackets, quotes and punctuation that it had in a chat. */
const PASTED_LINK = /^[^\p{L}\p{N}]*(https?:\/\/.*?)[\s\p{Cf}\p{Quotation_Mark}>)\].,;:!?`*]*$/isu;
const VIEWER_OR_API = /^\/(?:api\/)?replays\/([\w-]+)\/?$/i;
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

/** The viewer's address becomes that of its file. Any other is taken as it is. */
function fileAddress(link: string): URL {
  if (!URL.canParse(link)) throw new Failure(`${link} is not a valid address.`);
  const url = new URL(link);
  const matchId = VIEWER_OR_API.exec(url.pathname)?.[1];
  return matchId ? new URL(`/api/replays/${matchId}`, url) : url;
}

async function download(url: URL, seconds: number): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(seconds * 1000);
  const failAs =
    (problem: string) =>
    (error: Error): never => {
      if (signal.aborted) throw new Failure(`${url.host} took longer than ${seconds} s.`);
      throw new Failure(`${problem}: ${causeOf(error)}.`);
    };
  const response = await fetch(url, { signal }).catch(failAs(`Cannot connect to ${url.host}`));
  if (!response.ok) {
    throw new Failure(`${url.host} answered ${response.status}: ${await reasonIn(response)}`);
  }
  return readPast(MAX_REPLAY_BYTES, response.body).catch(failAs('The download was cut short'));
}

/** Of an oversized file, this gives just enough for `decodeReplay` to refuse it. */
export function loadReplayFile(fileOrUrl: string, timeoutSeconds: number): Promise<Uint8Array> {
  const link = PASTED_LINK.exec(fileOrUrl)?.[1];
  return link ? download(fileAddress(link), timeoutSeconds) : readFile(fileOrUrl);
}
