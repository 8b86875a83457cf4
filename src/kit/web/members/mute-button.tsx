import '../ui/tiny-link.css';
import { setMuted, useMutes } from '../state/mutes.ts';
import { knownPilot } from '../state/pilot.ts';

interface MuteProps {
  pilotId: string;
  name: string;
  onChange?(): void;
}

/** Hides a pilot's lines and pings, or brings them back. Absent for yourself. */
export function MuteButton({ pilotId, name, onChange }: MuteProps) {
  const muted = useMutes().includes(pilotId);
  if (pilotId === knownPilot()?.id) return null;
  const verb = muted ? 'Unmute' : 'Mute';
  function toggle() {
    setMuted(pilotId, !muted);
    onChange?.();
  }
  return (
    <button
      type="button"
      class="tiny-link"
      aria-label={`${verb} ${name}`}
      data-muted={muted}
      onClick={toggle}
    >
      {verb}
    </button>
  );
}
