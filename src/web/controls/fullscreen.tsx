import { useEffect, useState } from 'preact/hooks';

/** Absent where the browser has no full screen, as on an iPhone. */
export function FullscreenButton() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  if (!document.fullscreenEnabled) return null;

  const toggle = () =>
    full
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  return (
    <button type="button" class="button small" onClick={toggle}>
      {full ? 'Exit full screen' : 'Full screen'}
    </button>
  );
}
