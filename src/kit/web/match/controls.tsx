import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { keepAwake } from '../browser/wake-lock.ts';
import type { Feed } from '../game/feed.ts';
import type { Sticks } from '../game/game-page.ts';
import { parts } from '../game/page.ts';
import { InputMixer, type KeyTaker } from './input-mixer.ts';

interface ControlsProps {
  client: KeyTaker;
  feed: Feed;
  /** False while a menu is open. */
  active: boolean;
  onMenu(): void;
}

/** Passes on a seated pilot's keys. */
export function Controls({ client, feed, active, onMenu }: ControlsProps) {
  const mixer = useMemo(() => new InputMixer(client), [client]);
  const openMenu = useRef(onMenu);
  openMenu.current = onMenu;
  useLayoutEffect(() => mixer.connect(() => openMenu.current()), [mixer]);
  useLayoutEffect(() => mixer.setActive(active), [mixer, active]);
  useEffect(keepAwake, []);
  const onTouch = (keys: number, sticks?: Sticks) => mixer.hold('touch', keys, sticks);
  return parts.Controls ? (
    <parts.Controls feed={feed} active={active} keys={mixer.keys} onTouch={onTouch} />
  ) : null;
}
