import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { watched } from './watched.ts';

export const pilotPath = (id: string): string => `/pilots/${id}`;
export const replayPath = (matchId: string): string => `/replays/${matchId}`;
export const challengePath = (id: string): string => `/challenges/${id}`;
/** These two lead straight into a new room. */
export const playPath = (challengeId: string): string => `/c/${challengeId}`;
export const beatPath = (matchId: string): string => `/beat/${matchId}`;

type Entry = 'pushState' | 'replaceState';

/** The state of a second history entry for a guarded page, which gives Back somewhere to stop. */
const BACKSTOP = 'backstop';

/** A move away from a guarded page, which waits for one of these to be called. */
export interface Departure {
  proceed(): void;
  cancel(): void;
}

let guard: { path: string; ask(departure: Departure): void } | null = null;
/** The path of the backstop, while it is the current entry. */
let backstopAt = history.state === BACKSTOP ? location.pathname : null;

/** Counts navigations, so that each one causes a render. */
const moves = watched(0);
const announceMove = () => moves.set(moves.get() + 1);

function addBackstop(path: string): void {
  if (history.state !== BACKSTOP) history.pushState(BACKSTOP, '', path);
  backstopAt = location.pathname;
}

function go(path: string, how: Entry = 'pushState'): void {
  history[history.state === BACKSTOP ? 'replaceState' : how](null, '', path);
  backstopAt = null;
  announceMove();
}

export function navigate(path: string, how: Entry = 'pushState'): void {
  if (guard) guard.ask({ proceed: () => go(path, how), cancel() {} });
  else go(path, how);
}

addEventListener('popstate', () => {
  const onBackstop = history.state === BACKSTOP;
  const leftBackstop = !onBackstop && backstopAt === location.pathname;
  backstopAt = onBackstop ? location.pathname : null;
  if (!guard) return leftBackstop ? history.back() : announceMove();
  const { path, ask } = guard;
  if (onBackstop && path.startsWith(location.pathname)) return;
  function backOut() {
    // The page is left first, because a tab that was opened on it has nothing to go back to.
    go('/', 'replaceState');
    history.back();
  }
  ask({ proceed: leftBackstop ? backOut : announceMove, cancel: () => addBackstop(path) });
});

/** Has `ask` decide on Back and on every link, until the function that this gives is called. */
export function guardPage(ask: (departure: Departure) => void): () => void {
  guard = { path: location.pathname + location.search, ask };
  addBackstop(guard.path);
  return () => {
    guard = null;
  };
}

export function useAddress(part: 'pathname' | 'search'): string {
  const [value, setValue] = useState(location[part]);
  useEffect(() => {
    const follow = () => setValue(location[part]);
    follow();
    return moves.subscribe(follow);
  }, [part]);
  return value;
}

interface LinkProps {
  href: string;
  class?: string;
  'aria-label'?: string;
  'aria-current'?: 'page';
  /** For links inside a room, where leaving the page would give up the seat. */
  newTab?: boolean;
  /** For a link whose own words say that it leaves, so that nobody is asked twice. */
  unguarded?: boolean;
  children: ComponentChildren;
}

export function Link({ href, newTab, unguarded, ...rest }: LinkProps) {
  function follow(event: MouseEvent) {
    if (newTab || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (unguarded) go(href);
    else navigate(href);
  }
  return <a href={href} target={newTab ? '_blank' : undefined} {...rest} onClick={follow} />;
}
