import './report-form.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NOTE_BYTES, type ReportRequest, receivedReport } from '../../api/reports.ts';
import { cleanLine } from '../../api/text/chat.ts';
import { request, sending } from '../state/http.ts';
import { ensurePilot } from '../state/pilot.ts';
import { Failure, useAction } from '../ui/forms/action.tsx';

export interface Reportable {
  readonly about: ReportRequest;
  /** Whose it is. */
  readonly name: string;
  /** The line, message or score, as the reporter sees it. */
  readonly quote?: string;
}

const KINDS = {
  name: { what: 'This name', attached: 'the name as it is now' },
  chat: { what: 'This line', attached: 'this line and the few around it' },
  message: { what: 'This message', attached: 'this message, and no other' },
  run: { what: 'This run', attached: 'this run and its replay' },
};

function Thanks() {
  const done = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => done.current?.focus(), []);
  return (
    <form class="report-form" method="dialog">
      <p role="status" class="report-sent">
        Thank you. The operator has your report.
      </p>
      <button ref={done} type="submit" class="button">
        Done
      </button>
    </form>
  );
}

export default function ReportForm({ about, name, quote }: Reportable) {
  const [note, setNote] = useState('');
  const [sent, setSent] = useState(false);
  const send = useAction(async () => {
    if (new TextEncoder().encode(cleanLine(note)).length > MAX_NOTE_BYTES) {
      throw new Error('The note is too long. A sentence or two is enough.');
    }
    const { token } = await ensurePilot();
    await request(receivedReport, '/api/reports', sending('POST', { ...about, note }, token));
    setSent(true);
  });
  if (sent) return <Thanks />;
  const { what, attached } = KINDS[about.kind];
  return (
    <form class="report-form" onSubmit={send.run}>
      <figure>
        <figcaption class="caption">{what}</figcaption>
        <blockquote>
          <b>
            <bdi>{name}</bdi>
          </b>{' '}
          <bdi>{quote}</bdi>
        </blockquote>
      </figure>
      <label>
        <span class="caption">What is wrong? (optional)</span>
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          value={note}
          onInput={({ currentTarget }) => setNote(currentTarget.value)}
        />
      </label>
      <p>
        Whoever runs this server will see {attached}, and that the report is yours.{' '}
        <bdi>{name}</bdi> is not told.
      </p>
      <Failure of={send} />
      <button type="submit" class="button" aria-busy={send.busy}>
        Send report
      </button>
    </form>
  );
}
