import { cleanName, nameProblem } from '../../api/text/names.ts';

/** The name as the server would keep it. Throws the reason that it would be refused. */
export function checkedName(typed: string): string {
  const name = cleanName(typed);
  const problem = nameProblem(name);
  if (problem) throw new Error(`Your name ${problem}.`);
  return name;
}
