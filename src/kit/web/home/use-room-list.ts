import { useEffect, useRef, useState } from 'preact/hooks';
import type { RoomListing } from '../../api/rooms.ts';
import { attended } from '../browser/attention.ts';
import { fetchRooms } from '../state/http.ts';
import { formatFailure } from '../ui/format.ts';

const REFRESH_MS = 10_000;

/** True while the element is on the screen. */
function useInSight() {
  const element = useRef<HTMLElement>(null);
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      setInSight(changes.at(-1)?.isIntersecting ?? false);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return { element, inSight };
}

/**
 * The public rooms, kept fresh only while someone is there to see `element`: each look costs a
 * request. They are `stale` from when that stops until the next answer.
 */
export function useRoomList() {
  const { element, inSight } = useInSight();
  const live = attended.useValue() && inSight;
  const [list, setList] = useState<{ rooms?: RoomListing[]; failure?: string; stale?: true }>({});
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (!live) return setList((last) => (last.rooms ? { ...last, stale: true } : last));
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
  }, [live, tries]);

  function retry() {
    setList({});
    setTries(tries + 1);
  }
  return { ...list, live, element, retry };
}
