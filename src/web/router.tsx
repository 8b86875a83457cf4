import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export const pilotPath = (id: string): string => `/pilots/${id}`;
export const replayPath = (matchId: string): string => `/replays/${matchId}`;

export function navigate(path: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  history[how](null, '', path);
  dispatchEvent(new PopStateEvent('popstate'));
}

export function useAddress(part: 'pathname' | 'search'): string {
  const [value, setValue] = useState(location[part]);
  useEffect(() => {
    const follow = () => setValue(location[part]);
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [part]);
  return value;
}

interface LinkProps {
  href: string;
  class?: string;
  'aria-label'?: string;
  /** For links inside a room, where leaving the page would give up the seat. */
  newTab?: boolean;
  children: ComponentChildren;
}

export function Link({ href, newTab, ...rest }: LinkProps) {
  function follow(event: MouseEvent) {
    if (newTab || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(href);
  }
  return <a href={href} target={newTab ? '_blank' : undefined} {...rest} onClick={follow} />;
}
