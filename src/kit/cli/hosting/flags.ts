// The few of wrangler's flags that matter to the command as well.

const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** Wrangler takes `--persist-to` and `--persistTo` alike. */
const isFlag = (argument: string, name: string) =>
  [name, camelCase(name)].some((spelling) => argument.split('=')[0] === `--${spelling}`);

/** A flag's last value, and the arguments without that flag. One with no value is left to wrangler. */
export function takeFlag(flags: readonly string[], name: string): [string | undefined, string[]] {
  const rest = [...flags];
  let value: string | undefined;
  for (let at = 0; at < rest.length; ) {
    const [argument = '', next = '-'] = rest.slice(at);
    const isJoined = argument.includes('=');
    if (isFlag(argument, name) && (isJoined || !next.startsWith('-'))) {
      value = isJoined ? argument.slice(argument.indexOf('=') + 1) : next;
      rest.splice(at, isJoined ? 1 : 2);
    } else at++;
  }
  return [value, rest];
}

export function isDryRun(flags: readonly string[]): boolean {
  const [value, rest] = takeFlag(flags, 'dry-run');
  return value === 'true' || rest.some((flag) => isFlag(flag, 'dry-run'));
}

export const namesConfig = (flags: readonly string[]): boolean =>
  flags.some((flag) => /^(?:-c|--config)(?:=|$)/.test(flag));
