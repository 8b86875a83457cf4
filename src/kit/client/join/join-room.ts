// `joinRoom`: from what a program passes to a place in a room, or to the reason why it has none.
import { normaliseRoomCode } from '../../api/text/codes.ts';
import { bearerToken } from '../../api/text/pasted.ts';
import { assertGame } from '../../define/define-game.ts';
import type { GameDefinition } from '../../define/definition.ts';
import type { InputFields } from '../../define/input.ts';
import type { OptionFields } from '../../define/options.ts';
import { toGame } from '../../define/to-game.ts';
import { CloseCode } from '../../protocol/index.ts';
import { RoomClient } from '../room-client.ts';
import type { ClientPorts } from '../socket/ports.ts';
import { builtInSocket, type SocketClass, webSocketPorts } from '../socket/socket-ports.ts';
import { JoinedRoom } from './joined-room.ts';
import { isRoomGone, originOf } from './server.ts';

export interface JoinRoomOptions<Game = GameDefinition> {
  readonly game: Game;
  /** Such as `http://localhost:8787`. It may be left out if `code` is an invite link. */
  readonly server?: string;
  /** A room's code, or its invite link. */
  readonly code: string;
  /** From `POST /api/pilots`, which on a private server takes its `joinCode`. */
  readonly token: string;
  /** By default the global one, which Node has from version 22. */
  readonly WebSocket?: SocketClass;
  /**
   * On `inputs`, the default, `confirmed` moves tick by tick, and the room stays awake to send each.
   * On `relay` it moves in steps of up to two seconds, and the room can sleep between messages.
   */
  readonly stream?: 'inputs' | 'relay';
}

/** How to reach a room. The simulated network gives its own. */
export interface Route {
  readonly ports: ClientPorts;
  readonly server: string;
  isRoomGone(): Promise<boolean>;
}

const JOIN_MS = 10_000;
/** A room that says "try later" is tried this often before the join fails. */
const JOIN_ATTEMPTS = 3;

/** The same ports, which also say why each link closed. */
const watching = (ports: ClientPorts, closed: (code: number, reason: string) => void) =>
  ({
    now: () => ports.now(),
    later: (ms, task) => ports.later(ms, task),
    random: () => ports.random(),
    connect: (path, handlers) =>
      ports.connect(path, {
        ...handlers,
        close(code, reason) {
          closed(code, reason);
          handlers.close(code, reason);
        },
      }),
  }) satisfies ClientPorts;

export function joinOver<W, I extends InputFields, E>(
  route: Route,
  { game, code, token, stream }: JoinRoomOptions,
): Promise<JoinedRoom<W, I, E>> {
  let lastClose = { code: 0, reason: '' };
  const ports = watching(route.ports, (code, reason) => {
    lastClose = { code, reason };
  });
  const client = new RoomClient(toGame(game), ports, {
    code,
    token,
    skin: 1,
    stream,
    leavesIfOutdated: true,
  });
  const room = new JoinedRoom<W, I, E>(game, code, client, ports);
  let joined = false;
  let checkedAttempts = 0;

  async function explainDrop(attempts: number): Promise<void> {
    const { code: closeCode, reason } = lastClose;
    const isBusy = closeCode === CloseCode.tryLater;
    if (!joined && isBusy && attempts >= JOIN_ATTEMPTS) client.quit(closeCode, reason);
    if (isBusy || (joined && attempts < 2)) return;
    const isGone = await route.isRoomGone();
    if (client.view.status.state === 'closed') return;
    if (isGone) client.quit(CloseCode.roomClosed, `There is no room with the code ${code}`);
    else if (!joined)
      client.quit(closeCode, `Could not connect to ${route.server}${reason && `: ${reason}`}`);
  }

  return new Promise((resolve, reject) => {
    const stopWaiting = ports.later(JOIN_MS, () =>
      client.quit(CloseCode.silent, `${route.server} did not answer in ${JOIN_MS / 1000} s`),
    );
    client.subscribe(() => {
      const { status, room: state } = client.view;
      if (status.state === 'reconnecting' && status.attempts !== checkedAttempts) {
        checkedAttempts = status.attempts;
        void explainDrop(status.attempts);
      } else if (status.state === 'closed') {
        stopWaiting();
        reject(Object.assign(new Error(status.reason), { code: status.code }));
      } else if (status.state === 'joined' && state) {
        stopWaiting();
        joined = true;
        resolve(room);
      }
    });
  });
}

/** Takes a seat in a room, or watches if none is free. Rejects with the reason if it is refused. */
export async function joinRoom<W extends object, I extends InputFields, O extends OptionFields, E>(
  options: JoinRoomOptions<GameDefinition<W, I, O, E>>,
): Promise<JoinedRoom<W, I, E>> {
  const game: unknown = options.game;
  assertGame(game);
  const typedCode = String(options.code);
  const code = normaliseRoomCode(typedCode);
  if (!code) throw new Error(`There is no room: "${typedCode}" is not a code or an invite link`);
  const server = originOf(String(options.server ?? (typedCode.includes('/') ? typedCode : '')));
  if (!server) throw new TypeError('The server must be an address, such as http://localhost:8787');
  const token = bearerToken(`Bearer ${options.token}`);
  if (!token) throw new Error('Token not recognised: it is 64 hex digits, from POST /api/pilots');
  const Socket = options.WebSocket ?? builtInSocket('joinRoom({ ..., WebSocket })');
  const ports = webSocketPorts(server, Socket);
  const route = { ports, server, isRoomGone: () => isRoomGone(server, code, token) };
  return joinOver(route, { game, code, token, stream: options.stream });
}
