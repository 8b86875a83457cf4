import { formatFailure } from '../ui/format.ts';
import { HomeLink, MessagePage } from './message-page.tsx';

/** For a request that failed and may work the next time. */
export function RetryPage(props: { title: string; error: unknown; onRetry(): void }) {
  return (
    <MessagePage title={props.title} text={formatFailure(props.error)}>
      <button type="button" class="button primary" onClick={props.onRetry}>
        Try again
      </button>
      <HomeLink />
    </MessagePage>
  );
}
