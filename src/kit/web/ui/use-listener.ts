import { useLayoutEffect } from 'preact/hooks';

/** Listens on the window while the caller is shown. The first render's listener is the one called. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  capture = false,
): void {
  useLayoutEffect(() => {
    addEventListener(type, listener, capture);
    return () => removeEventListener(type, listener, capture);
  }, []);
}
