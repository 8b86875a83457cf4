import { Link } from '../browser/router.tsx';
import { HomeLink, MessagePage } from '../screen/message-page.tsx';

export function NoSuchChallenge() {
  return (
    <MessagePage
      title="No such challenge"
      text="It has been deleted, or the link is incomplete. There is a new challenge every day."
    >
      <Link href="/challenges" class="button primary">
        Challenges
      </Link>
      <HomeLink />
    </MessagePage>
  );
}
