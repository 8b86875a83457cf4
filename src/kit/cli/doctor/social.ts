// The socket for friends, which a page holds open for as long as it is.
import { SocialClient } from '../../client/social/social-client.ts';
import { DATABASE } from './advice.ts';
import { cameTrue, type Exam } from './exam.ts';
import { Problem, skipped } from './findings.ts';
import { WatchedLink } from './link.ts';

const ignore = () => {};

export async function checkSocial(exam: Exam): Promise<string> {
  const [pilot] = exam.made.pilots;
  if (!pilot) throw skipped('There is no pilot to log in.');
  const link = new WatchedLink(exam);
  const client = new SocialClient(exam.game, link.ports, pilot, { changed: ignore, news: ignore });
  exam.made.clients.push({ leave: () => client.close() });
  await link.until('the login', () => client.view.status.state === 'online');

  const [quietMs = 0] = exam.plan.quietMs;
  await cameTrue(exam, () => link.fault, quietMs);
  if (link.fault) throw new Problem(`While idle: ${link.fault.message}`, link.fault.advice);

  let answer: string | Problem | undefined;
  const askedAt = performance.now();
  client.ask({ type: 'GetFriends', payload: {} }).then(
    () => {
      const ms = Math.round(performance.now() - askedAt);
      answer = `Logged in, idled for ${quietMs / 1000} s, and was then answered in ${ms} ms.`;
    },
    ({ message }: Error) => {
      answer = new Problem(`The list of friends was refused: ${message}`, DATABASE);
    },
  );
  await link.until('the list of friends', () => answer);
  if (typeof answer !== 'string') throw answer;
  return answer;
}
