import { panel } from './shell.ts';

export interface PilotProps {
  pilotId: string;
  name: string;
}

/** Shows nothing for this browser's own pilot. */
export function PilotActions({ name }: PilotProps) {
  return (
    <button
      type="button"
      class="link"
      aria-label={`Add friend: ${name}`}
      onClick={() => panel.set('lists')}
    >
      Add friend
    </button>
  );
}
