import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog.tsx';
import { Failure, useAction } from '../ui/forms/action.tsx';
import type { Pages, Reading } from './use-reading.ts';

interface ActionProps {
  work(): Promise<void>;
  danger?: boolean;
  children: ComponentChildren;
}

const buttonClass = (danger?: boolean) => `button small${danger ? ' danger' : ''}`;

/** Acts at one tap, so it is only for what can be taken back. */
export function ActionButton({
  work,
  danger,
  disabled,
  children,
}: ActionProps & { disabled?: boolean }) {
  const action = useAction(work);
  return (
    <>
      <button
        type="button"
        class={buttonClass(danger)}
        disabled={disabled}
        aria-busy={action.busy}
        onClick={action.run}
      >
        {children}
      </button>
      <Failure of={action} />
    </>
  );
}

/** Its fields stay as they are when `work` fails. */
export function Form({ verb, work, danger, children }: ActionProps & { verb: string }) {
  const action = useAction(work);
  return (
    <form class="admin-form" method="post" onSubmit={action.run}>
      {children}
      <Failure of={action} />
      <button type="submit" class={danger ? 'button danger' : 'button'} aria-busy={action.busy}>
        {verb}
      </button>
    </form>
  );
}

interface AskProps extends ActionProps {
  label: string;
  title: string;
  verb: string;
}

/** A button that asks first, in a dialog that closes once `work` is done. */
export function AskButton({ label, title, work, ...form }: AskProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={buttonClass(form.danger)} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} size="narrow" exit="Cancel" onClose={() => setOpen(false)}>
          <Form {...form} work={() => work().then(() => setOpen(false))} />
        </Dialog>
      )}
    </>
  );
}

interface FieldProps
  extends Pick<InputHTMLAttributes, 'required' | 'placeholder' | 'inputMode' | 'autocomplete'> {
  label: string;
  hint?: string;
  value: string;
  onChange(value: string): void;
}

type FieldType =
  { type?: 'text' } | { type: 'search' } | { type: 'password' } | { type: 'datetime-local' };

export function Field({ label, hint, onChange, ...input }: FieldProps & FieldType) {
  const id = useId();
  return (
    <div>
      <label class="caption" for={id}>
        {label}
      </label>
      <input
        id={id}
        class="field"
        autocomplete="off"
        autocapitalize="off"
        aria-describedby={hint && `${id}-hint`}
        {...input}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface SectionProps {
  title: string;
  /** Gives the heading a Refresh button, and shows a failure under it. */
  of?: Pick<Reading<unknown>, 'answer' | 'failure' | 'loading' | 'reload'>;
  children: ComponentChildren;
}

export function Section({ title, of: reading, children }: SectionProps) {
  return (
    <section class="admin-section" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {reading && (
          <button type="button" class="link" aria-busy={reading.loading} onClick={reading.reload}>
            Refresh
          </button>
        )}
      </header>
      {reading && <Failure of={reading} />}
      {children}
      {reading?.loading && reading.answer === undefined && <p class="admin-empty">Loading…</p>}
    </section>
  );
}

interface ListProps<Item> {
  of: Pages<Item>;
  empty: string;
  class?: string;
  children(item: Item): ComponentChildren;
}

export function PagedList<Item>({ of: pages, empty, class: look, children }: ListProps<Item>) {
  if (!pages.answer) return null;
  const { items, next } = pages.answer;
  return (
    <>
      {items.length === 0 && !next && <p class="admin-empty">{empty}</p>}
      <ul class={look ?? 'admin-cards'} aria-busy={pages.loading}>
        {items.map(children)}
      </ul>
      {next && (
        <div class="admin-actions">
          <ActionButton work={pages.more}>Show more</ActionButton>
        </div>
      )}
    </>
  );
}

/** A page of the game. It opens in a tab of its own, which does not get the secret. */
export const SiteLink = ({ href, children }: { href: string; children: ComponentChildren }) => (
  <a class="button small" href={href} target="_blank" rel="noopener">
    {children}
  </a>
);

/** Says what an action did. It is there from the start, so that a screen reader hears it change. */
export const Outcome = ({ children }: { children: ComponentChildren }) => (
  <p class="admin-outcome" role="status">
    {children}
  </p>
);

/** The end of a sentence about a call to every room. */
export const silentRooms = (codes: string[]): string =>
  codes.length > 0 ? ` These rooms did not answer: ${codes.join(', ')}.` : '';
