import type { CliGame } from '../../kit/cli/index.ts';
import { Bot, SKILL_NAMES, type SkillName } from '../bots/index.ts';
import { shooter } from '../game.ts';
import { hostedShooter } from '../hosted-game.ts';
import type { GameWorld } from '../sim/index.ts';
import type { Payload } from '../wire/protocol.ts';

export const cliShooter: CliGame<GameWorld> = {
  ...shooter,
  description: 'Tools for Edgewing, the four-pilot co-op shooter.',
  words: { title: 'Edgewing', verb: 'fly' },
  snapshots: hostedShooter.snapshots,
  skinName: 'ship',
  skills: SKILL_NAMES,
  bot: ({ setup: { seed } }, seat, skill: SkillName = 'middling') =>
    new Bot({ seat, skill, seed, wingman: true }),
  progress({ wave }: Payload<'MatchResults'>, recap: Payload<'MatchRecap'> | null) {
    if (!recap) return `by wave ${wave}`;
    return recap.wins > 0 ? 'with the crew, and won' : `with the crew, by sector ${wave}`;
  },
};
