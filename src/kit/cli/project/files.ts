// The files of a new project: the starter game under its new name, and their configuration.
import { readFileSync } from 'node:fs';
import { inPackage } from '../installation.ts';
import { projectNames } from './names.ts';
import { TARBALL } from './vendor.ts';

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2023',
    module: 'Preserve',
    types: ['node'],
    allowImportingTsExtensions: true,
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
};

const IGNORED = ['node_modules/', '.wrangler/', '.dev.vars', 'wrangler.*.jsonc', '*.backup.sql'];

const read = (...path: string[]): string => readFileSync(inPackage(...path), 'utf8');
const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function manifest(name: string) {
  const { devDependencies: ours, engines } = JSON.parse(read('package.json'));
  const tools = ['@types/node', 'tsx', 'typescript'];
  return {
    name,
    private: true,
    type: 'module',
    engines,
    scripts: {
      start: 'edgewing dev --game game.ts',
      test: 'tsx --test game.test.ts',
      check: 'tsc && edgewing check --game game.ts',
      deploy: 'edgewing deploy --game game.ts',
    },
    dependencies: { edgewing: `file:${TARBALL}` },
    devDependencies: Object.fromEntries(tools.map((tool) => [tool, ours[tool]])),
  };
}

/** By path. */
export function projectFiles(folderName: string): Record<string, string> {
  const { slug, title } = projectNames(folderName);
  const quoted = `'${title.replace(/['\\]/g, '\\$&')}'`;
  return {
    'game.ts': read('starter/game.ts')
      .replace("'starter-1'", `'${slug}-1'`)
      .replace("'Starter'", () => quoted),
    'view.ts': read('starter/view.ts'),
    'game.test.ts': read('starter/game.test.ts'),
    'README.md': read('starter/README.md').replace('Starter', () => title),
    'package.json': json(manifest(slug)),
    'tsconfig.json': json(TSCONFIG),
    '.gitignore': `${IGNORED.join('\n')}\n`,
  };
}
