import './screen.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Link } from '../browser/router.tsx';
import { page } from '../game/page.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { FriendsButton } from '../social/buttons/friends-button.tsx';

interface ScreenProps {
  title: string;
  class: string;
  children: ComponentChildren;
}

/** A screen's content. It takes the focus, so that a screen reader announces the change. */
export function Main({ title, class: name, children }: ScreenProps) {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = `${title} · ${page.name}`;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <main ref={main} class={name} tabIndex={-1} aria-label={title}>
      {children}
    </main>
  );
}

/** A name with more characters than this is set smaller. */
const LONG_NAME = 24;

export const Wordmark = () =>
  page.Wordmark ? (
    <page.Wordmark />
  ) : (
    <bdi class="game-name" data-long={page.name.length > LONG_NAME}>
      {page.name}
    </bdi>
  );

export const Backdrop = () => <div class="backdrop">{page.Backdrop && <page.Backdrop />}</div>;

/** A menu under the wordmark, with `corner` and the settings opposite it. */
export function Screen({ corner, ...main }: ScreenProps & { corner?: ComponentChildren }) {
  return (
    <div class="screen">
      <Backdrop />
      <header class="masthead">
        <Link href="/">
          <Wordmark />
        </Link>
        <nav aria-label="Menu">
          <FriendsButton />
          <SettingsButton />
          {corner}
        </nav>
      </header>
      <Main {...main} />
    </div>
  );
}
