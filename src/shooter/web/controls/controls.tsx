import './controls.css';
import { type ControlsProps, device, useSettings } from '../../../kit/web/index.ts';
import type { Frame } from '../../client/frame.ts';
import { InstructionCard, useGuide } from './guide.tsx';
import { TouchControls } from './touch-controls.tsx';
import { useCoach } from './use-coach.ts';

export function Controls(props: ControlsProps<Frame>) {
  const { active, onTouch } = props;
  const touch = device.useValue() === 'touch';
  const { leftHanded } = useSettings();
  const guide = useGuide();
  const { lesson, hasForce } = useCoach(props);
  return (
    <div class="controls" data-left-handed={leftHanded} data-lesson={lesson}>
      {touch && active && <TouchControls hasForce={hasForce} onKeys={onTouch} />}
      <div class="prompts" role="status">
        {active && lesson && <InstructionCard key={lesson} {...guide(lesson)} />}
      </div>
    </div>
  );
}
