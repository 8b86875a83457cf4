import { useEffect, useState } from 'preact/hooks';

/** A value that components and plain code can both follow. */
export function watched<T>(value: T) {
  const listeners = new Set<(value: T) => void>();
  const get = () => value;

  function set(next: T): void {
    if (next === value) return;
    value = next;
    for (const listener of [...listeners]) listener(next);
  }

  /** Gives a function that stops the listener. */
  function subscribe(listener: (value: T) => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function useValue(): T {
    const [, show] = useState(value);
    useEffect(() => {
      // It may have changed between the render and this effect.
      show(value);
      return subscribe(show);
    }, []);
    return value;
  }

  return { get, set, subscribe, useValue };
}
