import './how-to-fly.css';
import { InstructionCard, useGuide } from './guide.tsx';
import { LESSONS } from './lessons.ts';

export function HowToFly({ mode }: { mode: string }) {
  const guide = useGuide();
  const expedition = mode === 'expedition';
  return (
    <section class="how-to-play" aria-label="How to fly">
      {LESSONS.map((lesson) => (
        <InstructionCard
          key={lesson}
          {...guide(expedition && lesson === 'weapon' ? 'turn' : lesson)}
        />
      ))}
      <InstructionCard
        control={<span class="chain-mark">{expedition ? '×8' : '×3'}</span>}
        title="Chain kills"
        text={expedition ? 'as one crew' : 'triple points'}
      />
    </section>
  );
}
