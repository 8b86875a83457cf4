export { Bot } from './bot.ts';
export { SKILL_NAMES, type SkillName } from './skills.ts';
export { playBotMatch, type Teammate } from './team.ts';
