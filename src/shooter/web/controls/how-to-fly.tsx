import './how-to-fly.css';
import { InstructionCard, useGuide } from './guide.tsx';
import { LESSONS } from './lessons.ts';

export function HowToFly() {
  const guide = useGuide();
  return (
    <section class="how-to-play" aria-label="How to fly">
      {LESSONS.map((lesson) => (
        <InstructionCard key={lesson} {...guide(lesson)} />
      ))}
      <InstructionCard
        control={<span class="chain-mark">×3</span>}
        title="Chain kills"
        text="triple points"
      />
    </section>
  );
}
