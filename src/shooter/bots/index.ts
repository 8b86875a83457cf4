export { Bot, type BotOptions } from './bot.ts';
export { SKILL_NAMES, type SkillName } from './skills.ts';
export { type Pilot, playBotMatch, type Teammate } from './team.ts';
