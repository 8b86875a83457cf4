import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** What stands in for a component while its chunk is on the way, or after it `failed` to come. */
type StandIn = ComponentType<{ failed: boolean }>;

/** A component in a chunk of its own, which is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Waiting: StandIn = () => null,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading');
    useEffect(() => {
      load().then(
        (chunk) => {
          Loaded = chunk.default;
          setState('loaded');
        },
        () => setState('failed'),
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : <Waiting failed={state === 'failed'} />;
  };
}
