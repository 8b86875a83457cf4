export { Bot, type BotOptions } from './bot.ts';
export { SKILL_NAMES, type SkillName } from './skills.ts';
export { type BotTick, playBotMatch, type Teammate } from './team.ts';
