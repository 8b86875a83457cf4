import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export function navigate(path: string): void {
  history.pushState(null, '', path);
  dispatchEvent(new PopStateEvent('popstate'));
}

export function usePath(): string {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => {
    const follow = () => setPath(location.pathname);
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  return path;
}

interface LinkProps {
  href: string;
  class?: string;
  children: ComponentChildren;
}

export function Link({ href, ...rest }: LinkProps) {
  function follow(event: MouseEvent) {
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (wantsNewTab) return;
    event.preventDefault();
    navigate(href);
  }
  return <a href={href} {...rest} onClick={follow} />;
}
