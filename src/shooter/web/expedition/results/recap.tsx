// The body of an expedition's results: its story, its route and its pilots.
import './recap.css';
import { Avatar, type RecapProps, reducedMotion, seatAccent } from '../../../../kit/web/index.ts';
import type { Recap } from '../../../recap.ts';
import type { Upgrade } from '../../../sim/expedition/content.ts';
import { isExpedition } from '../../../sim/expedition/systems.ts';
import { row, rulesetOf } from '../../../sim/index.ts';
import type { Payload } from '../../../wire/protocol.ts';
import { ICON_SIZE, ICON_STROKE, iconOf } from '../builds/icons.ts';
import { honoursOf } from './honours.ts';
import { Route } from './route.tsx';
import { storyOf } from './story.ts';

const FIREWORKS = 7;

function UpgradeChip({ upgrade }: { upgrade: Upgrade }) {
  const { path, colour } = iconOf(upgrade.id);
  return (
    <li title={upgrade.text} style={{ '--family': colour }}>
      <svg class="recap-icon" viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} aria-hidden="true">
        <path d={path} stroke-width={ICON_STROKE} />
      </svg>
      {upgrade.name}
    </li>
  );
}

function Fireworks() {
  return (
    <div class="recap-fireworks" aria-hidden="true">
      {Array.from({ length: FIREWORKS }, (_, at) => (
        <i key={at} style={{ '--at': at, '--height': (at * 3) % FIREWORKS }} />
      ))}
    </div>
  );
}

export default function ExpeditionRecap(props: RecapProps<Recap, Payload<'MatchResults'>>) {
  const { recap, results, nameplate } = props;
  const moving = !reducedMotion();
  const rules = rulesetOf(recap.ruleset);
  if (!isExpedition(rules)) return null;
  const { content } = rules;
  const pilots = results.runs.flatMap((run) => {
    const pilot = recap.pilots.find(({ pilotId }) => pilotId === run.pilotId);
    return pilot ? { ...run, ...pilot } : [];
  });
  const honours = honoursOf(pilots);
  const won = recap.wins > 0;
  return (
    <div class="runs recap" data-won={won} data-moving={moving}>
      {won && moving && <Fireworks />}
      <p class="recap-story">{storyOf(content, recap, results.ending === 'defeat')}</p>
      <Route content={content} recap={recap} />
      <ul class="recap-pilots" aria-label="Pilots">
        {pilots.map((pilot) => (
          <li key={pilot.pilotId} class="panel" style={seatAccent(pilot.playerId)}>
            <div class="recap-hull">
              <Avatar skin={pilot.hull + 1} seat={pilot.playerId} />
              <span class="caption">{row(content.hulls, pilot.hull).name}</span>
            </div>
            {nameplate(pilot, honours.get(pilot.pilotId))}
            {pilot.upgrades.length > 0 && (
              <ul class="recap-build" aria-label="Upgrades">
                {pilot.upgrades.map((upgrade, at) => (
                  <UpgradeChip key={at} upgrade={row(content.upgrades, upgrade)} />
                ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
