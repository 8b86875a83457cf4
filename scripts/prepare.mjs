// npm runs this to pack the package and to install it from git, which both need the build. It also
// runs it after installing a checkout's own dependencies, which does not.
import { relative } from 'node:path';

const { npm_command: command, npm_config_global: global, INIT_CWD: caller = '.' } = process.env;
const fromInside = !relative('.', caller).startsWith('..');
const ownDependencies = ['ci', 'install'].includes(command) && fromInside && global !== 'true';

if (!ownDependencies) await import('./build-package.mjs');
