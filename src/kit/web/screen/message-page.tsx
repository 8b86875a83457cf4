import type { ComponentChildren } from 'preact';
import { Link } from '../browser/router.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Screen } from './screen.tsx';

interface MessageProps {
  title: string;
  text: string;
  children?: ComponentChildren;
}

export function MessagePage({ title, text, children }: MessageProps) {
  return (
    <Screen title={title} class="message panel">
      <h1>
        <Lettering text={title} />
      </h1>
      <p>{text}</p>
      <div class="actions">{children}</div>
    </Screen>
  );
}

export function HomeLink() {
  return (
    <Link href="/" class="button">
      Back to home
    </Link>
  );
}

export function ReloadButton() {
  return (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      Reload
    </button>
  );
}

export function LoadingPage({ failed }: { failed: boolean }) {
  if (!failed) return <MessagePage title="Loading" text="One moment…" />;
  return (
    <MessagePage title="Could not load" text="The connection dropped, or the game was updated.">
      <ReloadButton />
    </MessagePage>
  );
}
