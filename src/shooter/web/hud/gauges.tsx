import './hud.css';
import { type Feed, Lettering, useFigures } from '../../../kit/web/index.ts';
import type { Frame } from '../../client/frame.ts';
import { rulesetOf } from '../../sim/index.ts';
import { bossName } from './bulletins.ts';
import { Meter } from './meter.tsx';

export function Lives({ lives }: { lives: number }) {
  return (
    <p data-alarm={lives === 0}>
      <span class="caption">Lives</span> <Lettering text={String(lives)} />
    </p>
  );
}

export function WaveAndLives({ feed }: { feed: Feed<Frame> }) {
  const gauges = useFigures(feed, ({ confirmed, previous }) => ({
    wave: Math.max(previous.wave.number, 1),
    lives: confirmed.lives,
  }));
  if (!gauges) return null;
  const { wave, lives } = gauges;
  return (
    <>
      <p>
        <span class="caption">Wave</span> <Lettering text={String(wave)} />
      </p>
      <Lives lives={lives} />
    </>
  );
}

export function BossBar({ feed }: { feed: Feed<Frame> }) {
  const boss = useFigures(feed, ({ next }) => {
    if (!next.boss) return null;
    const { kind, health, maxHealth, phase } = next.boss;
    const marks = rulesetOf(next.setup.ruleset).bossFight.phasesFrom.map(
      (percent) => percent / 100,
    );
    return { name: bossName(next, kind), health, maxHealth, phase, marks };
  });
  if (!boss) return null;
  const { name, health, maxHealth, phase, marks } = boss;
  return (
    <div class="hud-status">
      <Lettering text={name} />
      <Meter label={`${name}'s health`} value={health} max={maxHealth} marks={marks} />
      <span class="caption">{phase === 3 ? 'Enraged' : `Phase ${phase}`}</span>
    </div>
  );
}
