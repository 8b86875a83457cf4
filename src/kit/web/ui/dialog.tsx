import './dialog.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Failure } from './forms/action.tsx';

interface DialogProps {
  title: string;
  size?: 'narrow' | 'wide' | 'drawer';
  /** The words on the button that closes it. */
  exit?: string;
  children: ComponentChildren;
}

export function Dialog(props: DialogProps & { onClose(): void }) {
  const { title, size, exit = 'Close', children, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="sheet" data-size={size} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="button small" onClick={() => dialog.current?.close()}>
          {exit}
        </button>
      </header>
      {children}
    </dialog>
  );
}

type OpenerProps = Omit<DialogProps, 'title'> & { label: string; title?: string; class?: string };

export function DialogButton({ label, title = label, class: look, ...dialog }: OpenerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={look ?? 'button small'} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && <Dialog title={title} {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}

export function LoadingContents({ failed }: { failed: boolean }) {
  if (!failed) return <p class="caption">Loading…</p>;
  return (
    <Failure
      of={{ failure: 'This could not be downloaded. It will appear once the connection is back.' }}
    />
  );
}
