import { useRef, useState } from 'preact/hooks';
import { Board } from './board.tsx';

/** The leaderboard over the present screen, so that a pilot can look without giving up a seat. */
export function BoardDialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  function show() {
    setOpen(true);
    dialog.current?.showModal();
  }
  return (
    <>
      <button type="button" class="button small" onClick={show}>
        Leaderboard
      </button>
      <dialog
        ref={dialog}
        class="leaderboard"
        aria-label="Leaderboard"
        onClose={() => setOpen(false)}
      >
        <button type="button" class="button small" onClick={() => dialog.current?.close()}>
          Close
        </button>
        {open && <Board />}
      </dialog>
    </>
  );
}
