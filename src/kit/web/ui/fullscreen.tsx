import { useEffect, useState } from 'preact/hooks';

export function toggleFullscreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) {
    void document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  }
}

/** Absent where the browser has no full screen, as on an iPhone. */
export function FullscreenButton() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  if (!document.fullscreenEnabled) return null;

  return (
    <button type="button" class="button small" onClick={toggleFullscreen}>
      {full ? 'Exit full screen' : 'Full screen'}
    </button>
  );
}
