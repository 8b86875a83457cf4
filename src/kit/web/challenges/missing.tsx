import { PAST_DAILY_DAYS } from '../../api/challenges.ts';
import { dailyStart } from '../../api/text/challenge-ids.ts';
import { Link } from '../browser/router.tsx';
import { t } from '../game/wording.ts';
import { HomeLink, MessagePage } from '../screen/message-page.tsx';

export function NoSuchChallenge({ id = '' }: { id?: string }) {
  const why =
    dailyStart(id) === null
      ? 'It has been deleted, or the link is incomplete.'
      : t(`A day that was not played is kept for only ${PAST_DAILY_DAYS} days.`);
  return (
    <MessagePage title="No such challenge" text={`${why} There is a new challenge every day.`}>
      <Link href="/challenges" class="button primary">
        Challenges
      </Link>
      <HomeLink />
    </MessagePage>
  );
}
