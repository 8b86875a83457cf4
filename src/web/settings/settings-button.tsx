import '../controls/everywhere.ts';
import './settings.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SettingsForm } from './settings-form.tsx';

export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        Settings
      </button>
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function SettingsDialog({ onClose }: { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="settings" aria-label="Settings" onClose={onClose}>
      <header>
        <h2>Settings</h2>
        <button type="button" class="button small" onClick={() => dialog.current?.close()}>
          Done
        </button>
      </header>
      <SettingsForm />
    </dialog>
  );
}
