// Wrangler bundles a .sql file as text. These have Vitest and Node import one in the same way.
import { register } from 'node:module';

export const sqlAsText = {
  name: 'sql-as-text',
  transform: (text: string, id: string) =>
    id.endsWith('.sql') ? `export default ${JSON.stringify(text)}` : null,
};

const LOADER = `
  import { readFileSync } from 'node:fs';
  export function load(url, context, next) {
    if (!url.endsWith('.sql')) return next(url, context);
    const source = 'export default ' + JSON.stringify(readFileSync(new URL(url), 'utf8'));
    return { format: 'module', source, shortCircuit: true };
  }`;

/** For a script outside Vitest. It holds for what is imported afterwards, with `import()`. */
export function importSqlAsText(): void {
  // Not `process.env.VITEST`, which a script inherits from the test that starts it.
  if ('__vitest_worker__' in globalThis) return;
  register(`data:text/javascript,${encodeURIComponent(LOADER)}`);
}
