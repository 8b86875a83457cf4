import { useEffect, useState } from 'preact/hooks';
import { invitePath } from '../../api/text/codes.ts';
import { type PageLink, readPageLink } from '../../api/text/links.ts';
import { Link, navigate, playPath } from '../browser/router.tsx';
import { NoSuchChallenge } from '../challenges/missing.tsx';
import { t } from '../game/wording.ts';
import { createLinkedRoom, pageForRefusal } from '../home/challenge-link.ts';
import { asPilot } from '../home/enter.ts';
import { HomeLink, MessagePage } from '../screen/message-page.tsx';
import { RetryPage } from '../screen/retry-page.tsx';
import { isRefusal } from '../state/http.ts';
import { currentPilot, knownPilot } from '../state/pilot.ts';
import { formatFailure } from '../ui/format.ts';

/** `/c/ID` and `/beat/MATCH`. The room takes its place in the history, so only one is ever made. */
export default function LinkPage({ path }: { path: string }) {
  const link = readPageLink(path);
  if (link) return <Opening link={link} />;
  return /^\/c\b/i.test(path) ? <NoSuchChallenge /> : <Unplayable text={NO_MATCH} />;
}

const NO_MATCH = 'No match has this address. Check that the whole link was copied.';

function Unplayable({ text }: { text: string }) {
  return (
    <MessagePage title="Nothing to beat" text={text}>
      <Link href={playPath('daily')} class="button">
        {t("Play today's challenge")}
      </Link>
      <HomeLink />
    </MessagePage>
  );
}

function Opening({ link }: { link: PageLink }) {
  const [error, setError] = useState<unknown>(null);
  const retry = () => setError(null);

  useEffect(() => {
    if (error) {
      // Someone who has lost their pilot comes in as soon as they have another.
      const token = knownPilot()?.token;
      return currentPilot.subscribe((next) => next && next.token !== token && retry());
    }
    let wanted = true;
    const { search } = location;
    asPilot(undefined, (token) => createLinkedRoom(token, link, search)).then(
      ({ code }) => wanted && navigate(invitePath(code), 'replaceState'),
      (failure) => {
        const path = pageForRefusal(link, failure);
        if (path && wanted) navigate(path, 'replaceState');
        else setError(failure);
      },
    );
    return () => {
      wanted = false;
    };
  }, [error]);

  if (!error) return <MessagePage title="Joining" text="Opening a room for you…" />;
  if (isRefusal(error, 'challenge_not_found')) return <NoSuchChallenge id={link.challenge} />;
  if (isRefusal(error, 'match_not_found')) return <Unplayable text={NO_MATCH} />;
  if (isRefusal(error, 'replay_expired') || isRefusal(error, 'rules_retired'))
    return <Unplayable text={formatFailure(error)} />;
  return <RetryPage title="Could not join" error={error} onRetry={retry} />;
}
