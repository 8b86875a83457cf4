import { execFile } from 'node:child_process';
import { COMMAND } from '../cli/command.ts';
import { PROJECT_ROOT } from '../support/bundle.ts';

export const SECRET = 'a secret for these tests';

export const asAdmin = (server, method, path, body) =>
  server.api(`/api/admin${path}`, { method, token: SECRET, body });

export function edgewing(args, secret = SECRET) {
  const options = { cwd: PROJECT_ROOT, env: { ...process.env, EDGEWING_ADMIN_SECRET: secret } };
  const command = [COMMAND, ...args];
  return new Promise((resolve) => {
    execFile(process.execPath, command, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
