import './controls.css';
import { type ControlsProps, device, useSettings } from '../../../kit/web/index.ts';
import type { Frame } from '../../client/frame.ts';
import { InstructionCard, useGuide } from './guide.tsx';
import type { Course } from './lessons.ts';
import { TouchControls } from './touch-controls.tsx';
import { useCoach } from './use-coach.ts';

export function Controls({ course, ...props }: ControlsProps<Frame> & { course: Course }) {
  const { active, onTouch } = props;
  const touch = device.useValue() === 'touch';
  const { leftHanded } = useSettings();
  const guide = useGuide();
  const { lesson, hasForce } = useCoach(props, course);
  return (
    <div class="controls" data-left-handed={leftHanded} data-lesson={lesson}>
      {touch && active && (
        <TouchControls hasForce={hasForce} switches={course.switches} onKeys={onTouch} />
      )}
      <div class="prompts" role="status">
        {active && lesson && <InstructionCard key={lesson} {...guide(lesson)} />}
      </div>
    </div>
  );
}
