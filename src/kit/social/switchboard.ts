import { DISOWNED } from '../api/errors.ts';
import { Status, type StatusName, statusSentence } from '../api/social.ts';
import type { Game } from '../game/game.ts';
import {
  CloseCode,
  ProtocolError,
  protocolOf,
  type SocialClientMessage,
} from '../protocol/index.ts';
import { type Socket, Violation } from '../protocol/socket.ts';
import { allowances, type SocialContext } from './context.ts';
import { forward, handle, welcome } from './handlers.ts';
import { readFrame } from './intake.ts';
import type { PeerEvent, SocialPorts, Whereabouts } from './ports.ts';
import { publish, recheckSeats, whereabouts } from './presence.ts';
import type { SocialSettings } from './settings.ts';
import type { Tab } from './tab.ts';
import { Tabs } from './tabs.ts';

type Login = Extract<SocialClientMessage, { type: 'Login' }>;

const acknowledge = (tab: Tab, { type, sequence }: SocialClientMessage, status: StatusName) =>
  tab.send({ type: `${type}Ack`, payload: { status: Status[status] } }, sequence);

/**
 * One pilot's end of the social sockets. Its work is done in turn, so that tabs hear of things in
 * the order that they happened. `hear` and `locate` never wait for a turn: two pilots who call on
 * each other would otherwise wait for ever.
 */
export class Switchboard {
  private readonly context: SocialContext;
  private queue: Promise<void> = Promise.resolve();
  private publishDue = false;

  constructor(
    game: Game,
    me: string,
    ports: SocialPorts,
    settings: SocialSettings,
    sockets: Socket[],
  ) {
    const tabs = new Tabs(sockets, protocolOf(game), ports, settings);
    this.context = { game, me, ports, tabs, allow: allowances(ports, settings) };
  }

  open(socket: Socket): void {
    this.context.tabs.open(socket);
  }

  async receive(socket: Socket, frame: Uint8Array | string): Promise<void> {
    const tab = this.tabOf(socket);
    if (!tab) return;
    const now = this.context.ports.now();
    try {
      const message = readFrame(tab, frame, now);
      tab.update({ heardAt: now });
      this.dropSilent();
      if (message.type !== 'Login') return await this.answer(tab, message);
      tab.login = this.logIn(tab, message);
      await tab.login;
    } catch (error) {
      if (!(error instanceof Violation || error instanceof ProtocolError)) throw error;
      tab.close(error instanceof Violation ? error.code : CloseCode.protocolError, error.message);
      if (tab.state.loggedIn) await this.republish();
    }
  }

  /** A socket that was closing when the object woke is unknown, and may have been the pilot's. */
  async closed(socket: Socket): Promise<void> {
    const tab = this.tabOf(socket);
    (tab ?? socket).close(CloseCode.normal, 'Closed');
    if (!tab || tab.state.loggedIn) await this.republish();
  }

  hear(event: PeerEvent): void {
    this.dropSilent();
    const { context } = this;
    if (context.tabs.loggedIn.length > 0) void this.enqueue(() => forward(context, event));
    // A move is sent only to pilots who are noted as online.
    else if (event.is === 'move') void this.republish();
  }

  async locate(noted: Whereabouts): Promise<Whereabouts> {
    this.dropSilent();
    await recheckSeats(this.context);
    const found = whereabouts(this.context);
    if (found.presence !== noted.presence || found.roomCode !== noted.roomCode) {
      void this.republish();
    }
    return found;
  }

  /** Closes the sockets whose token no longer works, and those that cannot be checked. */
  async recheckTokens(): Promise<void> {
    const { tabs, ports } = this.context;
    const recheck = async (tab: Tab) => {
      const { tokenHash } = tab.state;
      const owns = tokenHash === null || (await ports.friends.ownsToken(tokenHash));
      if (owns === 'banned') tab.close(CloseCode.unknownToken, statusSentence(Status.banned));
      if (!owns) tab.close(CloseCode.unknownToken, DISOWNED);
    };
    await Promise.all(tabs.all.map((tab) => recheck(tab).catch((e) => this.fail(e, [tab]))));
    await this.republish();
  }

  /** The token is checked out of turn, so that sockets with no token cannot hold up the pilot. */
  private async logIn(tab: Tab, message: Login): Promise<void> {
    const status = await this.checkLogin(tab, message).catch((error) => this.fail(error));
    if (status !== 'ok') {
      acknowledge(tab, message, status);
      const final = status === 'wrongToken' || status === 'banned';
      const code = final ? CloseCode.unknownToken : CloseCode.tryLater;
      return tab.close(code, statusSentence(Status[status]));
    }
    return this.enqueue(async () => {
      if (tab.closed) return;
      acknowledge(tab, message, 'ok');
      this.context.tabs.admit(tab);
      await welcome(this.context, tab);
    });
  }

  private async checkLogin(tab: Tab, { payload }: Login): Promise<StatusName> {
    const { ports, allow } = this.context;
    const tokenHash = await ports.hashToken(payload.token);
    tab.update({ tokenHash });
    const owns = await ports.friends.ownsToken(tokenHash);
    if (owns !== true) return owns || 'wrongToken';
    return allow.query() ? 'ok' : 'tooFast';
  }

  private async answer(tab: Tab, message: Exclude<SocialClientMessage, Login>): Promise<void> {
    tab.unanswered++;
    await tab.login;
    if (!tab.state.loggedIn) return;
    await this.enqueue(async () => {
      tab.unanswered--;
      // What a tab sent before it went still counts, unless its token has been taken away.
      if (tab.revoked) return;
      const status = await handle(this.context, tab, message).catch((error) => this.fail(error));
      acknowledge(tab, message, status);
    });
  }

  /** After a failure the tabs may have missed something, and logging in again brings it. */
  private enqueue(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(task).catch((error) => {
      this.fail(error, this.context.tabs.loggedIn);
    });
    return this.queue;
  }

  private republish(): Promise<void> {
    if (this.publishDue) return this.queue;
    this.publishDue = true;
    return this.enqueue(async () => {
      this.publishDue = false;
      await publish(this.context).catch((error) => this.fail(error));
    });
  }

  private dropSilent(): void {
    if (this.context.tabs.dropSilent()) void this.republish();
  }

  private fail(error: unknown, tabs: Tab[] = []): 'unavailable' {
    this.context.ports.log('social_failed', { pilotId: this.context.me, error: String(error) });
    for (const tab of tabs) tab.close(CloseCode.fault, statusSentence(Status.unavailable));
    return 'unavailable';
  }

  private tabOf(socket: Socket): Tab | undefined {
    return this.context.tabs.all.find((tab) => tab.socket === socket);
  }
}
