import { useEffect, useRef, useState } from 'preact/hooks';
import { attended } from '../browser/attention.ts';
import { formatFailure } from '../ui/format.ts';
import { refused, signIns } from './session.ts';

export interface Reading<T> {
  /** The latest to this question, which outlasts a failure. */
  readonly answer: T | undefined;
  readonly failure: string;
  readonly loading: boolean;
  reload(): void;
  /** Shows what an action has changed, which spares a request. */
  edit(change: (answer: T) => T): void;
}

/** Asks again when `question` changes, and every `everyMs` for as long as someone is there. */
export function useReading<T>(question: string, ask: () => Promise<T>, everyMs = 0): Reading<T> {
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ to?: string; answer?: T; failure?: string }>({});
  const [due, setDue] = useState(false);
  const to = `${signIns.useValue()} ${tries} ${question}`;
  const reload = () => setTries((count) => count + 1);

  useEffect(() => setLast({}), [question]);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    setDue(false);
    ask()
      .then(
        (answer) => ({ answer, failure: '' }),
        (error) => ({ failure: formatFailure(error) }),
      )
      .then((outcome) => {
        if (!wanted) return;
        setLast((before) => ({ ...before, ...outcome, to }));
        if (everyMs) timer = window.setTimeout(() => setDue(true), everyMs);
      });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [to]);

  const present = attended.useValue();
  const shutOut = refused.useValue();
  useEffect(() => {
    if (due && present && !shutOut) reload();
  }, [due, present, shutOut]);

  return {
    answer: last.answer,
    failure: last.failure ?? '',
    loading: last.to !== to,
    reload,
    edit: (change) =>
      setLast((now) => (now.answer === undefined ? now : { ...now, answer: change(now.answer) })),
  };
}

export interface Page<Item> {
  readonly items: Item[];
  readonly next?: string | null;
}

export interface Pages<Item> extends Reading<Page<Item>> {
  more(): Promise<void>;
  editItems(change: (items: Item[]) => Item[]): void;
}

/** A list that comes a page at a time. `ask` is given the last page's `next`, or '' for the first. */
export function usePages<Item>(
  question: string,
  ask: (after: string) => Promise<Page<Item>>,
): Pages<Item> {
  const reading = useReading(question, () => ask(''));
  const current = useRef(question);
  current.current = question;
  async function more() {
    const after = reading.answer?.next;
    if (!after || reading.loading) return;
    const { items, next } = await ask(after);
    if (current.current !== question) return;
    reading.edit((list) =>
      list.next === after ? { items: [...list.items, ...items], next } : list,
    );
  }
  return {
    ...reading,
    more,
    editItems: (change) => reading.edit((list) => ({ ...list, items: change(list.items) })),
  };
}

/** A query string without the parameters that are empty. */
export const queryOf = (parameters: Record<string, string>): string =>
  `?${new URLSearchParams(Object.entries(parameters).filter(([, value]) => value))}`;
