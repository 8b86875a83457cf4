// Under `dev`, tells the author of a desync: in the console, on the page and in their terminal.
import './desync-note.css';
import { reportDesync } from '../../client/desync-report.ts';
import type { Desync } from '../../client/prediction/match-session.ts';

const ADVICE = 'Run `edgewing check` to find the cause.';
const SHOWN_MS = 15_000;
/** Well within the size of a request's body. */
const MAX_LENGTH = 500;

const note = Object.assign(document.createElement('p'), {
  className: 'desync-note',
  role: 'alert',
});
let timer: number | undefined;

export function showDesync(desync: Desync): void {
  const text = `${reportDesync(desync).message.slice(0, MAX_LENGTH)}. ${ADVICE}`;
  console.error(text);
  note.textContent = text;
  document.body.append(note);
  clearTimeout(timer);
  timer = window.setTimeout(() => note.remove(), SHOWN_MS);
  // The other two have it already, if the server is being restarted.
  fetch('/api/dev/desync', { method: 'POST', body: text }).catch(() => {});
}
