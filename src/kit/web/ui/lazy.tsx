import type { ComponentType, FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { stalledDownloads } from '../browser/download.ts';

/** What stands in for a component while its chunk is on the way, or has so far `failed` to come. */
type StandIn = ComponentType<{ failed: boolean }>;

/** A component in a chunk of its own, which is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Waiting: StandIn = () => null,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  function Missing({ gone }: { gone: boolean }) {
    const stalled = stalledDownloads.useValue() > 0;
    return <Waiting failed={gone || stalled} />;
  }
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
    return Loaded ? <Loaded {...props} /> : <Missing gone={state === 'failed'} />;
  };
}
