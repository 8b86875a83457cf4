import '../../../kit/web/input/page-input.ts';
import './controls.css';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { keepAwake } from '../../../kit/web/browser/wake-lock.ts';
import { device } from '../../../kit/web/input/device.ts';
import { Helm } from '../../../kit/web/input/input-mixer.ts';
import { useSettings } from '../../../kit/web/state/settings.ts';
import type { RoomClient } from '../../client/room-client.ts';
import { InstructionCard, useGuide } from './guide.tsx';
import { TouchControls } from './touch-controls.tsx';
import { useCoach } from './use-coach.ts';

interface ControlsProps {
  client: RoomClient;
  /** False while a menu has the pilot's attention. */
  active: boolean;
  onMenu(): void;
}

/** Lies over the whole match screen of a seated pilot. */
export function Controls({ client, active, onMenu }: ControlsProps) {
  const helm = useMemo(() => new Helm(client), [client]);
  const openMenu = useRef(onMenu);
  openMenu.current = onMenu;
  useLayoutEffect(() => helm.connect(() => openMenu.current()), [helm]);
  useLayoutEffect(() => helm.setActive(active), [helm, active]);
  useEffect(keepAwake, []);

  const touch = device.useValue() === 'touch';
  const { leftHanded } = useSettings();
  const guide = useGuide();
  const { lesson, hasForce } = useCoach(client, helm);
  return (
    <div class="controls" data-left-handed={leftHanded} data-lesson={lesson}>
      {touch && active && (
        <TouchControls hasForce={hasForce} onKeys={(keys) => helm.hold('touch', keys)} />
      )}
      <div class="prompts" role="status">
        {active && lesson && <InstructionCard key={lesson} {...guide(lesson)} />}
      </div>
    </div>
  );
}
