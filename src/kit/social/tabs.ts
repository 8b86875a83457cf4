import type { Protocol } from '../protocol/framing.ts';
import { CloseCode, type SocialServerMessageBody } from '../protocol/index.ts';
import type { Socket } from '../protocol/socket.ts';
import type { SocialPorts } from './ports.ts';
import { MAX_STRANGERS, MAX_TABS, type SocialSettings } from './settings.ts';
import { attachment, Tab } from './tab.ts';

type Clock = Pick<SocialPorts, 'now' | 'later'>;

/** One pilot's open sockets. */
export class Tabs {
  private readonly protocol: Protocol;
  private readonly clock: Clock;
  private readonly settings: SocialSettings;
  private known: Tab[] = [];

  /** `sockets` stayed open through hibernation. A login's deadline keeps its object awake. */
  constructor(
    sockets: readonly Socket[],
    protocol: Protocol,
    clock: Clock,
    settings: SocialSettings,
  ) {
    this.protocol = protocol;
    this.clock = clock;
    this.settings = settings;
    for (const socket of sockets) {
      const saved = attachment.safeParse(socket.attachment()).data;
      if (saved?.loggedIn) this.known.push(new Tab(socket, protocol, saved, clock.now));
      else socket.close(CloseCode.tryLater, 'Please reconnect');
    }
  }

  get all(): Tab[] {
    return this.known.filter((tab) => !tab.closed);
  }

  get loggedIn(): Tab[] {
    return this.all.filter((tab) => tab.state.loggedIn);
  }

  /** The oldest stranger makes way. Refusing the newest would let anyone lock the pilot out. */
  open(socket: Socket): void {
    const strangers = this.all.filter((tab) => !tab.state.loggedIn);
    if (strangers.length >= MAX_STRANGERS) {
      const oldest = strangers.find((tab) => !tab.login) ?? strangers[0];
      oldest?.close(CloseCode.tryLater, 'Too many sockets are waiting to log in');
    }
    const { now, later } = this.clock;
    const tab = new Tab(
      socket,
      this.protocol,
      { version: 1, heardAt: now(), tokenHash: null, loggedIn: false, seat: null },
      now,
    );
    const seconds = this.settings.LOGIN_DEADLINE_SECONDS;
    tab.cancelDeadline = later(seconds * 1000, () =>
      tab.close(CloseCode.tryLater, `The login did not finish within ${seconds} s`),
    );
    this.known = [...this.all, tab];
  }

  admit(tab: Tab): void {
    const others = this.loggedIn.sort((a, b) => a.lastSignOfLife - b.lastSignOfLife);
    if (others.length >= MAX_TABS) {
      others[0]?.close(CloseCode.displaced, `A pilot can be online in ${MAX_TABS} tabs at once`);
    }
    tab.cancelDeadline?.();
    tab.update({ loggedIn: true });
  }

  /** Nothing watches for silence, which would take a timer. True if it closed any. */
  dropSilent(): boolean {
    const seconds = this.settings.OFFLINE_AFTER_SECONDS;
    const since = this.clock.now() - seconds * 1000;
    const silent = this.loggedIn.filter((tab) => tab.lastSignOfLife < since);
    for (const tab of silent) tab.close(CloseCode.silent, `Nothing was heard for ${seconds} s`);
    return silent.length > 0;
  }

  send(body: SocialServerMessageBody): void {
    for (const tab of this.loggedIn) tab.send(body);
  }
}
