import '../../members/hosting.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Departure, guardPage } from '../../browser/router.tsx';
import { Dialog } from '../../ui/dialog.tsx';

/** Asks before Back or a link takes a pilot out of their run. */
export function LeaveQuestion({ onAsk }: { onAsk(): void }) {
  const [departure, setDeparture] = useState<Departure | null>(null);
  const latest = useRef({ onAsk, departure });
  latest.current = { onAsk, departure };
  useEffect(() => {
    const release = guardPage((asked) => {
      latest.current.onAsk();
      setDeparture(asked);
    });
    return () => {
      release();
      // The match ended before the answer, and the address must still be the room's.
      latest.current.departure?.cancel();
    };
  }, []);
  if (!departure) return null;

  function answer(choice: keyof Departure) {
    const asked = latest.current.departure;
    latest.current.departure = null;
    setDeparture(null);
    asked?.[choice]();
  }
  return (
    <Dialog title="Leave the match?" size="narrow" exit="Stay" onClose={() => answer('cancel')}>
      <div class="host-actions">
        <p>Your run ends here, with the score that you have now.</p>
        <button type="button" class="button kick" onClick={() => answer('proceed')}>
          Leave the match
        </button>
      </div>
    </Dialog>
  );
}
