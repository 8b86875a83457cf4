import type { Evidence as Found } from '../../api/reports.ts';
import { modeName } from '../game/page.ts';
import { formatDuration, formatNumber } from '../ui/format.ts';
import { formatTime } from './times.ts';
import { Typed } from './typed.tsx';

export function Evidence({ of: evidence }: { of: Found }) {
  switch (evidence.kind) {
    case 'name':
      return (
        <blockquote>
          <Typed text={evidence.name} />
          <small>Their name when it was reported</small>
        </blockquote>
      );
    case 'chat':
      return (
        <blockquote>
          <ol class="admin-chat">
            {evidence.lines.map(({ id, name, text }) => (
              <li key={id} data-reported={id === evidence.lineId}>
                {id === evidence.lineId && <span class="unseen">Reported: </span>}
                <b>
                  <Typed text={name} />
                </b>
                <Typed text={text} />
              </li>
            ))}
          </ol>
          <small>In room {evidence.room}</small>
        </blockquote>
      );
    case 'message':
      return (
        <blockquote>
          <Typed text={evidence.text} />
          <small>Sent {formatTime(evidence.sentAt)}</small>
        </blockquote>
      );
    case 'run':
      return (
        <blockquote>
          <b>{formatNumber(evidence.score)}</b> in {modeName(evidence.mode)}, in{' '}
          {formatDuration(evidence.duration)}
          <small>
            {evidence.ranked ? 'Ranked' : 'Unranked'} · {formatTime(evidence.finishedAt)}
          </small>
        </blockquote>
      );
  }
}
