import { Option } from 'commander';

export const gameOption = (): Option =>
  new Option('--game <file>', 'the file that exports your game (default: the built-in game)');
