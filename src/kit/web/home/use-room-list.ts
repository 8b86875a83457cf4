import { useEffect, useRef, useState } from 'preact/hooks';
import type { RoomListing } from '../../api/rooms.ts';
import { fetchRooms } from '../state/http.ts';
import { formatFailure } from '../ui/format.ts';

const REFRESH_MS = 10_000;

/** True while the element is on the screen, in a tab that is showing. */
function useInSight() {
  const element = useRef<HTMLElement>(null);
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    let onScreen = false;
    const look = () => setInSight(onScreen && !document.hidden);
    const observer = new IntersectionObserver((changes) => {
      onScreen = changes.at(-1)?.isIntersecting ?? false;
      look();
    });
    if (element.current) observer.observe(element.current);
    document.addEventListener('visibilitychange', look);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return { element, inSight };
}

/** The public rooms, kept fresh only while `element` can be seen: each look costs a request. */
export function useRoomList() {
  const { element, inSight } = useInSight();
  const [list, setList] = useState<{ rooms?: RoomListing[]; failure?: string }>({});
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (!inSight) return;
    let wanted = true;
    let timer = 0;
    async function refresh() {
      const next = await fetchRooms().catch((error) => ({ failure: formatFailure(error) }));
      if (!wanted) return;
      setList(next);
      timer = window.setTimeout(refresh, REFRESH_MS);
    }
    refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [inSight, tries]);

  function retry() {
    setList({});
    setTries(tries + 1);
  }
  return { ...list, element, retry };
}
