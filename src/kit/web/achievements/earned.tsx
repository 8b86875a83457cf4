import { useEffect } from 'preact/hooks';
import { cue } from '../game/page.ts';
import { Badge } from './badge.tsx';

/** Achievements that were won just now, with their fanfare. */
export default function Earned({ achievements }: { achievements: readonly number[] }) {
  useEffect(() => cue('achievement'), [achievements.join()]);
  return (
    <ul class="earned" aria-label="New achievements">
      {achievements.map((achievement) => (
        <Badge key={achievement} achievement={achievement} earned />
      ))}
    </ul>
  );
}
