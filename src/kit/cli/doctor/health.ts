// The first look: whether Edgewing answers at all, and which release it is.
import { type Health, health } from '../../api/health.ts';
import { VERSION } from '../installation.ts';
import { DATABASE, OBJECTS } from './advice.ts';
import { check, type Exam } from './exam.ts';
import { Problem } from './findings.ts';
import { expectJson, jsonIn, refusal, request } from './http.ts';

/** Undefined if it is not Edgewing that answers, or it refuses every request. */
export async function checkHealth(exam: Exam): Promise<Health | undefined> {
  let found: Health | undefined;
  await check(exam, 'health', async () => {
    const first = await request(exam, '/api/health');
    // The first request after a deploy migrates D1, which may take longer than the Worker waits.
    const later = await request(exam, '/api/health');
    found = jsonIn(later, health);
    if (found && !found.ok) throw refusal(later, found.checks.database ? OBJECTS : DATABASE);
    expectJson(later, health);
    Object.assign(exam.figures.coldStartMs, { firstRequest: first.ms, laterRequest: later.ms });
    const when = first.status === 200 ? '' : ', at the second try';
    return `D1, a room and the directory answer${when}.`;
  });
  if (!found) return found;
  const { version } = found;
  await check(exam, 'version', () => {
    if (version === VERSION) return `${version}, as this command is.`;
    throw new Problem(`The server is ${version}, and this command is ${VERSION}.`, {
      cause:
        'The deploy went to another Worker or is still spreading, or this command is of another release.',
      remedy:
        "Deploy again and check the Worker's name, or run the doctor of the server's release.",
    });
  });
  return found;
}
