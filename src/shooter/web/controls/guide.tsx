import './guide.css';
import type { ComponentChildren } from 'preact';
import { device } from '../../../kit/web/input/device.ts';
import { padId } from '../../../kit/web/input/gamepad.ts';
import { useKeyLabels } from '../../../kit/web/input/keyboard-layout.ts';
import { autofires } from '../../../kit/web/input/mixer.ts';
import { padLabels } from '../../../kit/web/input/pad-layout.ts';
import { useSettings } from '../../../kit/web/state/settings.ts';
import type { Lesson } from './lessons.ts';
import { TouchIcon } from './touch-icon.tsx';

export interface Instruction {
  control: ComponentChildren;
  title: string;
  text: string;
}

type Pictures = Record<Lesson, ComponentChildren>;

function Caps({ labels, shape = 'row' }: { labels: string[]; shape?: 'row' | 'cluster' | 'pad' }) {
  return (
    <span class={`caps caps-${shape}`}>
      {labels.map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </span>
  );
}

function useKeyboardPictures(): Pictures {
  const { bindings: keys } = useSettings();
  const label = useKeyLabels();
  return {
    move: (
      <>
        <Caps shape="cluster" labels={[keys.up, keys.left, keys.down, keys.right].map(label)} />
        <Caps shape="cluster" labels={[...'↑←↓→']} />
      </>
    ),
    fire: <Caps labels={[label(keys.fire)]} />,
    charge: <Caps labels={[label(keys.charge)]} />,
    weapon: <Caps labels={[keys.previousWeapon, keys.nextWeapon].map(label)} />,
    force: <Caps labels={[label(keys.force)]} />,
  };
}

function usePadPictures(): Pictures {
  const { fire, charge, weapon, force } = padLabels(padId.useValue());
  return {
    move: <TouchIcon lesson="move" />,
    fire: <Caps shape="pad" labels={[fire]} />,
    charge: <Caps shape="pad" labels={[charge]} />,
    weapon: <Caps shape="pad" labels={weapon} />,
    force: <Caps shape="pad" labels={[force]} />,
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
  };
  return (lesson) => ({
    control: pictures[using]?.[lesson] ?? <TouchIcon lesson={lesson} />,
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
