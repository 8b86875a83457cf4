import { Command } from 'commander';

/** The command line of an npm script. It answers --help, and exits with 2 on a bad flag. */
export const npmScript = (name: string, description: string) =>
  new Command(`npm run ${name} --`)
    .description(description)
    .showHelpAfterError()
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
