// `edgewing/bots`. Whatever is exported here stays for good.
export {
  Bot,
  type BotOptions,
  type Pilot,
  SKILL_NAMES,
  type SkillName,
} from '../shooter/bots/index.ts';
export { type MatchPlan, type PlayedMatch, playMatch } from './headless/play-match.ts';
