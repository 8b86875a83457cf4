import { MATCH_CAPS } from '../../api/limits.ts';
import { type ClientPorts, RoomClient } from '../../client/index.ts';
import { skinCount } from '../../game/game.ts';
import { attachBot, hasStopped, OUTDATED, startIfHost } from '../bots/bot-pilot.ts';
import type { CliGame } from '../game.ts';
import { explainClose } from './meter.ts';

/** The bots of one room, who play one match after another. */
export class Crew {
  readonly code: string;
  /** Connections that failed, or fell silent for too long. */
  drops = 0;
  private readonly clients: RoomClient[];
  private readonly started = new Set<string>();
  private readonly finished = new Set<string>();

  constructor(game: CliGame, code: string, tokens: readonly string[], newPorts: () => ClientPorts) {
    this.code = code;
    this.clients = tokens.map((token, index) => {
      const ports = newPorts();
      const skin = (index % skinCount(game)) + 1;
      const client = new RoomClient(game, ports, { code, token, skin });
      attachBot(game, client, ports);
      this.follow(client);
      return client;
    });
  }

  get playing(): boolean {
    return this.clients.every(
      ({ view }) => view.status.state === 'joined' && view.room?.phase === 'playing',
    );
  }

  get hasPlayed(): boolean {
    return this.playing || this.finished.size > 0;
  }

  /** Why one of them cannot come back, if one is. */
  get refusal(): string | null {
    const status = this.clients.find(({ view }) => hasStopped(view))?.view.status;
    if (status?.state === 'closed') return explainClose(status.code, status.reason);
    return status ? OUTDATED : null;
  }

  get notice(): string | undefined {
    return this.clients.find(({ view }) => view.notice)?.view.notice?.text;
  }

  /** The server's variable that kept their match from starting, if one did. */
  get cap(): string | undefined {
    const notices = this.clients.map(({ view }) => view.notice?.text);
    return Object.entries(MATCH_CAPS).find(([, text]) => notices.includes(text))?.[0];
  }

  /** A match is lost if it is no longer running, and did not end in play. */
  matches() {
    const running = this.clients
      .filter(({ view }) => !hasStopped(view))
      .map(({ view }) => view.room?.matchId);
    const lost = [...this.started].filter((id) => !this.finished.has(id) && !running.includes(id));
    return { started: this.started.size, finished: this.finished.size, lost: lost.length };
  }

  /** Has the host start a match, if everyone is ready for one. */
  launch(): void {
    for (const client of this.clients) {
      if ((client.view.room?.seats.length ?? 0) >= this.clients.length) startIfHost(client);
    }
  }

  leave(): void {
    for (const client of this.clients) client.leave();
  }

  private follow(client: RoomClient): void {
    let wasJoined = false;
    client.subscribe(() => {
      const { status, room, results } = client.view;
      if (wasJoined && status.state === 'reconnecting') this.drops++;
      wasJoined = status.state === 'joined';
      if (room?.matchId) this.started.add(room.matchId);
      if (results?.ending === 'defeat') this.finished.add(results.matchId);
    });
  }
}
