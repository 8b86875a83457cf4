import type { ControlsProps } from '../../game/game-page.ts';
import { device } from '../../input/device.ts';
import { ControlList } from './how-to-play.tsx';
import { controlsIn, type Scheme } from './scheme.ts';
import { TouchControls } from './touch-controls.tsx';

/** Labelled controls on a touch screen. Elsewhere a reminder, which fades once play is under way. */
export function Controls(
  props: Pick<ControlsProps<unknown>, 'active' | 'onTouch'> & { scheme: Scheme },
) {
  const { scheme, active, onTouch } = props;
  const using = device.useValue();
  return (
    <div class="controls">
      {using === 'touch' && active && <TouchControls scheme={scheme} onTouch={onTouch} />}
      {using !== 'touch' && controlsIn(scheme).length > 0 && (
        <div key={using} class="reminder">
          <ControlList scheme={scheme} />
        </div>
      )}
    </div>
  );
}
