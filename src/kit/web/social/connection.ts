// This tab's one social socket. Importing this module opens it, if there is a pilot.
import { invitePath } from '../../api/text/codes.ts';
import { SocialClient } from '../../client/social/social-client.ts';
import type { News } from '../../client/social/social-news.ts';
import {
  countWaiting,
  doubtfulInvitations,
  FIRST_SOCIAL_VIEW,
  type Invitation,
  type SocialView,
} from '../../client/social/social-view.ts';
import type { SocialClientMessageBody } from '../../protocol/index.ts';
import { retryBudget } from '../browser/attention.ts';
import { directPorts } from '../browser/ports.ts';
import { navigate } from '../browser/router.tsx';
import { watched } from '../browser/watched.ts';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { currentRoom, panel, waitingCount } from '../state/friends.ts';
import { fetchRoom, isRefusal } from '../state/http.ts';
import { saveBlocks } from '../state/mutes.ts';
import {
  checkIn,
  checkInQuietly,
  currentPilot,
  ensurePilot,
  loss,
  saveCard,
} from '../state/pilot.ts';
import { savedInvitations, saveInvitations } from './stored-invitations.ts';

const CHECK_EVERY_MS = 15_000;

export const social = watched(FIRST_SOCIAL_VIEW);
export const latestNews = watched<News | null>(null);
/** What was typed to each friend and not sent. */
export const drafts = new Map<string, string>();

const retries = retryBudget();
let client: SocialClient | null = null;
let token: string | undefined;

export function reconnect(): void {
  const pilot = currentPilot.get();
  token = pilot?.token;
  const previous = client;
  client = null;
  previous?.close();
  social.set(FIRST_SOCIAL_VIEW);
  const handlers = { changed: follow, news: latestNews.set };
  client = pilot && new SocialClient(page.game, directPorts, pilot, handlers, savedInvitations());
  closeIfLost();
  reportRoom();
}

function follow(view: SocialView): void {
  const before = social.get();
  social.set(view);
  saveOpenInvitations();
  dropInvitationsHere();
  const doubted = doubtfulInvitations(before).map(({ pilotId }) => pilotId);
  for (const invitation of doubtfulInvitations(view)) {
    if (!doubted.includes(invitation.pilotId)) void dropIfSenderLeft(invitation);
  }
  if (view.status !== before.status && view.status.state === 'reconnecting') retries.countRetry();
  if (client) followPilot(before, view);
}

function followPilot(before: SocialView, { status, card }: SocialView): void {
  const pilot = currentPilot.get();
  if (pilot && card && card !== before.card) saveCard({ id: pilot.id, ...card });
  if (status === before.status || loss.get()) return;
  // A socket that was down has heard of no change, and one that is refused is not told why.
  if (status.state === 'reconnecting') void checkWhileDown();
  else if (status.state !== before.status.state) checkInQuietly();
}

let nextCheckAt = 0;

/** A deleted pilot's socket does not open at all, which looks just like a bad network. */
async function checkWhileDown(): Promise<void> {
  if (Date.now() < nextCheckAt) return;
  nextCheckAt = Number.POSITIVE_INFINITY;
  nextCheckAt = await checkIn().then(
    () => Date.now() + CHECK_EVERY_MS,
    () => 0,
  );
}

function closeIfLost(): void {
  if (loss.get()) client?.close();
}

/** A sender who reloads keeps their seat, and one who leaves does not. */
async function dropIfSenderLeft({ pilotId, roomCode }: Invitation): Promise<void> {
  const left = await fetchRoom(roomCode).then(
    ({ players }) => players.every((player) => player.pilotId !== pilotId),
    (error) => isRefusal(error, 'room_not_found'),
  );
  const latest = social.get().invitations.find((each) => each.pilotId === pilotId);
  if (left && latest?.roomCode === roomCode) dismissInvitation(pilotId);
}

/** Only while online, when the page would have heard of a sender leaving. */
function saveOpenInvitations(): void {
  const { status, invitations } = social.get();
  if (status.state === 'online') saveInvitations(invitations);
}

function dropInvitationsHere(): void {
  for (const { pilotId, roomCode } of social.get().invitations) {
    if (roomCode === currentRoom.get()?.code) dismissInvitation(pilotId);
  }
}

function reportRoom(): void {
  client?.setRoom(currentRoom.get()?.code ?? '');
}

/** A visitor who has never flown becomes a pilot by asking for anything. */
export async function connected(): Promise<SocialClient> {
  currentPilot.set(await ensurePilot());
  if (!client) throw new Error(t('This browser has no player.'));
  return client;
}

export const ask = async (body: SocialClientMessageBody) => (await connected()).ask(body);

type Step = 'Send' | 'Cancel' | 'Accept' | 'Reject';
type FriendChange = `${Step}FriendRequest` | 'RemoveFriend' | 'BlockPilot' | 'UnblockPilot';
export const act = (type: FriendChange, pilotId: string) => ask({ type, payload: { pilotId } });

export const say = (to: string, text: string) => client?.say(to, text);
export const discard = (messageId: number) => client?.discard(messageId);

export const dismissInvitation = (from: string) => client?.dismissInvitation(from);

export function joinRoom(code: string): void {
  panel.set(null);
  if (code !== currentRoom.get()?.code) navigate(invitePath(code));
}

currentPilot.subscribe((pilot) => {
  if (pilot?.token === token) return;
  drafts.clear();
  reconnect();
});
retries.spent.subscribe((spent) => client?.setReconnecting(!spent));
loss.subscribe(closeIfLost);
currentRoom.subscribe(reportRoom);
currentRoom.subscribe(dropInvitationsHere);
addEventListener('pagehide', saveOpenInvitations);
social.subscribe(({ lists }) => lists && saveBlocks(lists.blocked.map(({ pilotId }) => pilotId)));
social.subscribe((view) => waitingCount.set(countWaiting(view)));
reconnect();
