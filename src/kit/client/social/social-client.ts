import { Status, statusSentence } from '../../api/social.ts';
import type { GameShape, OptionValues } from '../../game/game.ts';
import type { Message, Payload, SocialClientMessageBody } from '../../protocol/index.ts';
import { toPicks } from '../../protocol/options.ts';
import { protocolOf } from '../../protocol/protocol.ts';
import type { ClientPorts } from '../socket/ports.ts';
import { ReconnectingSocket } from '../socket/reconnecting-socket.ts';
import { type News, newsIn } from './social-news.ts';
import type { Outgoing } from './social-outbox.ts';
import {
  doubtfulInvitations,
  FIRST_SOCIAL_VIEW,
  type Invitation,
  type SocialStatus,
  type SocialView,
  socialChange,
  withoutInvitation,
} from './social-view.ts';

const KEEP_ALIVE_MS = 2500;
/** As long as a room holds the seat of a sender who has dropped out. */
export const INVITATION_GRACE_MS = 60_000;
const LAST_SEQUENCE = 0xffff;

const OFFLINE = 'Your friends cannot be reached. Check your connection.';
const UNANSWERED = 'The connection dropped before the server answered.';

export interface SocialHandlers {
  changed(view: SocialView): void;
  news(news: News): void;
}

interface PendingRequest {
  resolve(): void;
  reject(error: Error): void;
}

/** A pilot's link to their friends. It reconnects by itself, and sends only pings while idle. */
export class SocialClient {
  view: SocialView;
  private readonly ports: ClientPorts;
  private readonly handlers: SocialHandlers;
  private readonly socket: ReconnectingSocket;
  /** By sequence, until each one's ack. */
  private readonly pending = new Map<number, PendingRequest>();
  /** When each doubtful invitation's sender was first seen to be in no room. */
  private doubtedAt = new Map<string, number>();
  private serverTime = 0;
  private messagesSent = 0;
  private sequence = 0;
  private roomCode = '';
  private board: Payload<'FriendsBoard'>['entries'] = [];
  /** For the board that is on its way, by match. */
  private readonly crews = new Map<string, Payload<'BoardCrew'>>();
  private stopKeepAlive: () => void;
  private settle = () => {};
  /** Until the first attempt to log in has gone one way or the other. */
  private readonly settled = new Promise<void>((resolve) => {
    this.settle = resolve;
  });

  /** `invitations` are those that an earlier client was holding. */
  constructor(
    game: GameShape,
    ports: ClientPorts,
    pilot: { id: string; token: string },
    handlers: SocialHandlers,
    invitations: readonly Invitation[] = [],
  ) {
    this.view = { ...FIRST_SOCIAL_VIEW, invitations };
    this.ports = ports;
    this.handlers = handlers;
    this.socket = new ReconnectingSocket(
      ports,
      protocolOf(game),
      () => `/api/pilots/${pilot.id}/socket`,
      {
        open: () => this.transmit({ type: 'Login', payload: { token: pilot.token } }),
        message: (message) => this.receive(message),
        dropped: () => this.lose({ state: 'reconnecting' }),
        ended: (_, reason) => this.close(reason),
      },
    );
    this.stopKeepAlive = ports.later(KEEP_ALIVE_MS, () => this.keepAlive());
  }

  /** Resolves once the server has done it, or rejects with the reason as a sentence. */
  async ask(body: SocialClientMessageBody): Promise<void> {
    if (this.view.status.state === 'connecting') await this.settled;
    const { status } = this.view;
    if (status.state === 'closed') throw new Error(status.reason);
    if (status.state !== 'online') throw new Error(OFFLINE);
    return new Promise((resolve, reject) => {
      this.pending.set(this.transmit(body), { resolve, reject });
    });
  }

  /** Sends a cleaned line to a friend. It is in the view's outbox until the server has stored it. */
  say(pilotId: string, text: string): void {
    const id = ++this.messagesSent;
    const message: Outgoing = { id, pilotId, text, since: this.serverTime, state: 'sending' };
    this.update({ outbox: [...this.view.outbox, message] });
    this.ask({ type: 'SendPrivateMessage', payload: { pilotId, text } }).then(
      () => this.discard(id),
      (error) => this.markUnsent(id, error),
    );
  }

  discard(messageId: number): void {
    this.update({ outbox: this.view.outbox.filter(({ id }) => id !== messageId) });
  }

  async fetchBoard(payload: Payload<'GetFriendsBoard'>, options?: OptionValues) {
    const picks = toPicks(options);
    if (picks.length === 0) await this.ask({ type: 'GetFriendsBoard', payload });
    else await this.ask({ type: 'GetOptionsBoard', payload: { ...payload, picks } });
    return this.board;
  }

  /** The room that this client is in, or ''. Say it again when the seat, phase or access changes. */
  setRoom(roomCode: string): void {
    this.roomCode = roomCode;
    if (this.view.status.state === 'online') this.tellRoom();
  }

  /** While off, a dropped link stays down. */
  setReconnecting(on: boolean): void {
    this.socket.setReconnecting(on);
  }

  dismissInvitation(from: string): void {
    this.update({ invitations: withoutInvitation(this.view, from) });
  }

  close(reason = 'You are signed out.'): void {
    this.stopKeepAlive();
    this.socket.end();
    this.lose({ state: 'closed', reason });
  }

  private keepAlive(): void {
    this.stopKeepAlive = this.ports.later(KEEP_ALIVE_MS, () => this.keepAlive());
    this.socket.keepAlive(true);
    for (const [from, since] of this.doubtedAt) {
      if (this.ports.now() - since >= INVITATION_GRACE_MS) this.dismissInvitation(from);
    }
  }

  private markUnsent(id: number, { message: reason }: Error): void {
    const unsure = reason === UNANSWERED && this.view.status.state !== 'closed';
    const state = unsure ? 'unsure' : 'failed';
    this.update({
      outbox: this.view.outbox.map((each) => (each.id === id ? { ...each, state, reason } : each)),
    });
  }

  /** The history takes out of the outbox what did arrive. Sending blindly could say it twice. */
  private settleUnsure(): void {
    const unsure = this.view.outbox.filter(({ state }) => state === 'unsure');
    for (const pilotId of new Set(unsure.map((each) => each.pilotId))) {
      const mark = (error: Error) => {
        for (const each of unsure) if (each.pilotId === pilotId) this.markUnsent(each.id, error);
      };
      const missing = () => mark(new Error('The connection dropped.'));
      this.ask({ type: 'GetMessageHistory', payload: { pilotId, before: 0 } }).then(missing, mark);
    }
  }

  private tellRoom(): void {
    this.transmit({ type: 'SetPresence', payload: { roomCode: this.roomCode } });
  }

  /** Gives the sequence that the ack will carry. 0 is left for news. */
  private transmit(body: SocialClientMessageBody): number {
    this.sequence = (this.sequence % LAST_SEQUENCE) + 1;
    this.socket.send({ ...body, sequence: this.sequence, timestamp: 0 });
    return this.sequence;
  }

  private receive(message: Message): void {
    const { type, payload, sequence, timestamp } = message;
    const wasOnline = this.view.status.state === 'online';
    this.serverTime = timestamp;
    if (type === 'LoginAck') this.loggedIn(payload.status);
    else if (type === 'BoardCrew') this.crews.set(payload.matchId, payload);
    else if (type === 'FriendsBoard') {
      this.board = payload.entries.map((entry) => ({ ...entry, ...this.crews.get(entry.matchId) }));
      this.crews.clear();
    } else if ('status' in payload) this.answer(sequence, payload.status);

    const news = newsIn(this.view, message);
    const change = socialChange(this.view, message);
    if (change) this.update(change);
    if (type === 'FriendList' && !wasOnline) this.settleUnsure();
    for (const item of news) this.handlers.news(item);
  }

  /** After any other refusal the server closes the socket, and the client tries again. */
  private loggedIn(status: number): void {
    if (status === Status.wrongToken || status === Status.banned)
      this.close(statusSentence(status));
    else if (status === Status.ok && this.roomCode) this.tellRoom();
  }

  private answer(sequence: number, status: number): void {
    const request = this.pending.get(sequence);
    this.pending.delete(sequence);
    if (status === Status.ok) request?.resolve();
    else request?.reject(new Error(statusSentence(status)));
  }

  private lose(status: SocialStatus): void {
    for (const { reject } of this.pending.values()) reject(new Error(UNANSWERED));
    this.pending.clear();
    this.update({ status });
  }

  private update(change: Partial<SocialView>): void {
    this.view = { ...this.view, ...change };
    const senders = doubtfulInvitations(this.view).map(({ pilotId }) => pilotId);
    this.doubtedAt = new Map(senders.map((id) => [id, this.doubtedAt.get(id) ?? this.ports.now()]));
    if (this.view.status.state !== 'connecting') this.settle();
    this.handlers.changed(this.view);
  }
}
