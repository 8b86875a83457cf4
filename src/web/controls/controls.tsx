import { useEffect } from 'preact/hooks';
import type { RoomClient } from '../../client/index.ts';
import { watchKeyboard } from './keyboard.ts';

interface ControlsProps {
  client: RoomClient;
  active: boolean;
  onMenu(): void;
}

export function Controls({ client, active }: ControlsProps) {
  useEffect(() => {
    if (active) return watchKeyboard((keys) => client.setKeys(keys));
  }, [client, active]);
  return null;
}
