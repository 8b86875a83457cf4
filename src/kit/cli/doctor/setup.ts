// The pilots and rooms that the other checks use, and what making them shows.
import { leaderboard } from '../../api/leaderboard.ts';
import { newPilot } from '../../api/pilots.ts';
import { newRoom, roomList } from '../../api/rooms.ts';
import { SITE_TAGS } from '../../api/site.ts';
import { invitePath, normaliseRoomCode } from '../../api/text/codes.ts';
import { defaultMode } from '../../game/game.ts';
import { OTHER_GAME } from './advice.ts';
import { allOf, type Exam } from './exam.ts';
import { counted, Problem, skipped } from './findings.ts';
import { errorIn, expectJson, getJson, NOT_EDGEWING, refusal, request } from './http.ts';
import { getPage, metaTag } from './pages.ts';

const JOIN_CODE_REMEDY = 'Give its JOIN_CODE with --join-code, or in EDGEWING_JOIN_CODE.';

async function addPilot(exam: Exam, name: string): Promise<void> {
  const body = { name, bot: true, joinCode: exam.joinCode };
  const answer = await request(exam, '/api/pilots', { method: 'POST', body });
  const code = errorIn(answer)?.code;
  if (code === 'join_code_needed') {
    throw skipped('This server is private, and lets nobody in without its join code.', {
      cause: 'JOIN_CODE is set.',
      remedy: JOIN_CODE_REMEDY,
    });
  }
  if (code === 'join_code_wrong') {
    throw refusal(answer, { cause: 'The join code is mistyped or old.', remedy: JOIN_CODE_REMEDY });
  }
  exam.made.pilots.push(expectJson(answer, newPilot));
}

/** The same crew sits in every room. Two show that a room passes things on. */
export async function makePilots(exam: Exam): Promise<string> {
  const { minPlayers = 1, seats } = exam.game;
  const crew = Math.max(minPlayers, Math.min(2, seats));
  // Alone, so that a wrong join code counts as one guess.
  await addPilot(exam, 'Doctor');
  await allOf(Array.from({ length: crew }, (_, index) => addPilot(exam, `Doctor ${index + 1}`)));
  return `D1 is migrated, and stored ${counted(crew + 1, 'pilot')}, declared as bots.`;
}

export async function openRoom(exam: Exam) {
  const mode = defaultMode(exam.game);
  const body = { name: 'Doctor', mode, public: false };
  const answer = await request(exam, '/api/rooms', { method: 'POST', body });
  if (errorIn(answer)?.message.startsWith('The mode ')) {
    throw new Problem(`The server has no mode "${mode}".`, OTHER_GAME);
  }
  const { code, url } = expectJson(answer, newRoom);
  if (normaliseRoomCode(code) !== code) throw new Problem('A room has no code.', NOT_EDGEWING);
  exam.made.rooms.push(code);
  return { code, url, ms: answer.ms };
}

export async function checkLists(exam: Exam): Promise<string> {
  const { rooms } = await getJson(exam, '/api/rooms', roomList);
  await getJson(exam, '/api/leaderboard?limit=1', leaderboard);
  return `The board and the room list answer, with ${counted(rooms.length, 'public room')}.`;
}

export async function checkInvite(exam: Exam, room: { code: string; url: string }) {
  const path = invitePath(room.code);
  const html = String((await getPage(exam, path)).body);
  // A private server's previews name no address.
  const isPrivate = html.includes(`name="${SITE_TAGS.private}"`);
  const preview = metaTag(html, 'og:url') ?? (isPrivate ? room.url : '');
  if (!URL.canParse(preview)) {
    throw new Problem("An invite link's preview has no whole address.", {
      cause: 'The page is served as a plain file, without the Worker that fills in its tags.',
      remedy:
        'Keep "/" and "/r/*" in run_worker_first under [assets], and not_found_handling = "none".',
    });
  }
  const picture = metaTag(html, 'og:image') ?? preview;
  const wrong = [room.url, preview, picture].find((link) => !link.startsWith(`${exam.origin}/`));
  if (wrong === undefined) return `Links and previews lead to ${exam.origin}.`;
  throw new Problem(`Invite links or their previews lead to ${wrong}.`, {
    cause:
      'PUBLIC_URL names another address, or a proxy changes the host or hides that it uses https.',
    remedy: `Set PUBLIC_URL to ${exam.origin}. If players do use the other address, check that one.`,
  });
}
