import './how-to-play.css';
import { device } from '../../input/device.ts';
import { useKeyLabels } from '../../input/keyboard-layout.ts';
import { useBindings } from '../../state/bindings.ts';
import { instructions } from './guide.ts';
import type { Scheme } from './scheme.ts';

/** The controls for the device in use, as they are bound now. */
export function ControlList({ scheme }: { scheme: Scheme }) {
  const keys = { bindings: useBindings(), labelOf: useKeyLabels() };
  return (
    <dl class="control-list">
      {instructions(scheme, device.useValue(), keys).map(({ does, ways }, row) => (
        <div key={row}>
          <dt>{does}</dt>
          {ways.map((way, index) => (
            <dd key={index}>
              {way.map((key, place) => (
                <kbd key={place}>{key}</kbd>
              ))}
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

interface HowToPlayProps {
  scheme: Scheme;
  description?: string;
  lowerIsBetter?: boolean;
}

export function HowToPlay({ scheme, description, lowerIsBetter }: HowToPlayProps) {
  return (
    <section class="how-to-play" aria-label="How to play">
      <h2 class="caption">How to play</h2>
      <p>
        {description && <bdi>{description} </bdi>}
        {lowerIsBetter && 'The lowest score is best.'}
      </p>
      <ControlList scheme={scheme} />
    </section>
  );
}
