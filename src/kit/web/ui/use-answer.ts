import { useEffect, useState } from 'preact/hooks';

/** Calls `ask` again whenever `question` changes. The last answer stays until the next one comes. */
export function useAnswer<T>(question: string, ask: () => Promise<T>) {
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ to: string; answer?: T; error?: unknown }>();
  const to = `${tries} ${question}`;
  useEffect(() => {
    let wanted = true;
    ask().then(
      (answer) => wanted && setLast({ to, answer }),
      (error) => wanted && setLast({ to, error }),
    );
    return () => {
      wanted = false;
    };
  }, [to]);
  const loading = last?.to !== to;
  const retry = () => setTries(tries + 1);
  return { loading, answer: last?.answer, error: loading ? undefined : last.error, retry };
}
