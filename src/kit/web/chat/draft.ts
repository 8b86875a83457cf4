import { cleanLine, lineProblem, MAX_CHAT_BYTES } from '../../api/text/chat.ts';
import type { RoomClient, RoomView } from '../../client/index.ts';
import { watched } from '../browser/watched.ts';
import { fromServer } from '../game/wording.ts';

const OFFLINE = 'Not sent: the connection is down';

type Room = Pick<RoomClient, 'view' | 'send' | 'subscribe'>;

/** What the pilot is writing. A sent line that the room does not echo is put back in the box. */
export class Draft {
  readonly text = watched('');
  readonly problem = watched('');
  private room: Room;
  private readonly pilotId: string;
  private unsubscribe: () => void;
  private seen: RoomView;
  /** Oldest first, which is the order in which the room answers. */
  private pending: string[] = [];
  /** The text as it was when lines last came back, before the pilot touched it. */
  private returned = '';

  constructor(room: Room, pilotId: string) {
    this.room = room;
    this.pilotId = pilotId;
    this.seen = room.view;
    this.unsubscribe = room.subscribe(() => this.follow(room.view));
  }

  /** Carries on in the same room over another connection. */
  moveTo(room: Room): void {
    if (room === this.room) return;
    this.unsubscribe();
    this.room = room;
    this.unsubscribe = room.subscribe(() => this.follow(room.view));
    this.follow(room.view);
  }

  write(text: string): void {
    this.returned = '';
    this.text.set(text);
    this.problem.set('');
  }

  /** Whether the box is now empty. If not, `problem` says why. */
  send(): boolean {
    const text = cleanLine(this.text.get());
    if (text !== '') {
      const online = this.room.view.status.state === 'joined';
      const problem = lineProblem(text, MAX_CHAT_BYTES) ?? (online ? '' : OFFLINE);
      this.problem.set(problem);
      if (problem) return false;
      this.pending.push(text);
      this.room.send({ type: 'SendChat', payload: { text } });
    }
    this.write('');
    return true;
  }

  private follow(view: RoomView): void {
    const before = this.seen;
    this.seen = view;
    const line = view.chat.at(-1);
    if (view.chat !== before.chat && line?.pilotId === this.pilotId) this.delivered(line.text);
    if (view.notice && view.notice !== before.notice) this.restore(1, fromServer(view.notice.text));
    if (view.status.state !== 'joined') this.restore(this.pending.length, OFFLINE);
    else if (this.problem.get() === OFFLINE) this.problem.set('');
  }

  private delivered(text: string): void {
    const place = this.pending.indexOf(text);
    if (place >= 0) this.pending.splice(place, 1);
    // It got through after all: the notice was about something else, or only the answer was lost.
    else if (text === this.returned) this.write('');
  }

  private restore(count: number, problem: string): void {
    const lines = this.pending.splice(0, count);
    if (lines.length === 0) return;
    const typed = this.text.get();
    const inOrder = typed === this.returned ? [typed, ...lines] : [...lines, typed];
    this.returned = inOrder.filter(Boolean).join(' ');
    this.text.set(this.returned);
    this.problem.set(problem);
  }
}
