import './guide.css';
import type { ComponentChildren } from 'preact';
import {
  autofires,
  device,
  padId,
  useBindings,
  useKeyLabels,
  useSettings,
} from '../../../kit/web/index.ts';
import type { Key } from '../../sim/index.ts';
import type { Lesson } from './lessons.ts';
import { padLabels } from './pad-labels.ts';
import { TouchIcon } from './touch-icon.tsx';

interface Instruction {
  control: ComponentChildren;
  title: string;
  text: string;
}

type Pictures = Partial<Record<Lesson, ComponentChildren>>;

function KeyCaps({
  labels,
  shape = 'row',
}: {
  labels: string[];
  shape?: 'row' | 'cluster' | 'pad';
}) {
  return (
    <span class={`caps caps-${shape}`}>
      {labels.map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </span>
  );
}

function useKeyboardPictures(): Pictures {
  const bindings = useBindings();
  const labelOf = useKeyLabels();
  const label = (action: keyof typeof Key) => labelOf(bindings[action] ?? '');
  return {
    move: (
      <>
        <KeyCaps
          shape="cluster"
          labels={[label('up'), label('left'), label('down'), label('right')]}
        />
        <KeyCaps shape="cluster" labels={[...'↑←↓→']} />
      </>
    ),
    fire: <KeyCaps labels={[label('fire')]} />,
    charge: <KeyCaps labels={[label('charge')]} />,
    weapon: <KeyCaps labels={[label('previousWeapon'), label('nextWeapon')]} />,
    force: <KeyCaps labels={[label('force')]} />,
  };
}

function usePadPictures(): Pictures {
  const { fire, charge, weapon, force } = padLabels(padId.useValue());
  return {
    move: <TouchIcon lesson="move" />,
    fire: <KeyCaps shape="pad" labels={[fire]} />,
    charge: <KeyCaps shape="pad" labels={[charge]} />,
    weapon: <KeyCaps shape="pad" labels={weapon} />,
    force: <KeyCaps shape="pad" labels={[force]} />,
  };
}

/** Gives each lesson's instruction for the device in use, with its real keys or buttons. */
export function useGuide(): (lesson: Lesson) => Instruction {
  const { autofire, leftHanded } = useSettings();
  const using = device.useValue();
  const pictures = { keyboard: useKeyboardPictures(), gamepad: usePadPictures(), touch: null };
  const steering = {
    keyboard: 'with either hand',
    gamepad: 'with the left stick or d-pad',
    touch: `by dragging on the ${leftHanded ? 'right' : 'left'}`,
  };
  const words = {
    move: { title: 'Fly', text: steering[using] },
    fire: { title: 'Fire', text: autofires(autofire, using) ? 'is automatic' : 'by holding' },
    charge: { title: 'Charge', text: 'hold, then let go' },
    weapon: { title: 'Switch', text: 'weapon' },
    force: { title: 'Force pod', text: 'launch, recall' },
    turn: { title: 'Turn pod', text: 'to tail or nose' },
    core: { title: 'Your core', text: 'is all that can be hit' },
    upgrade: { title: 'Upgrade', text: 'fly into one' },
    gate: { title: 'Pick a route', text: 'fly through a gate' },
    rescue: { title: 'Rescue', text: 'hover by the wreck' },
  };
  return (lesson) => ({
    control: pictures[using]?.[lesson === 'turn' ? 'weapon' : lesson] ?? (
      <TouchIcon lesson={lesson} />
    ),
    ...words[lesson],
  });
}

export function InstructionCard({ control, title, text }: Instruction) {
  return (
    <div class="instruction">
      {control}
      <p>
        <b>{title}</b> {text}
      </p>
    </div>
  );
}
