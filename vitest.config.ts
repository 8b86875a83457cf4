import { defineConfig } from 'vitest/config';
import { sqlAsText } from './test/support/sql-modules.ts';

const offline = { WRANGLER_SEND_METRICS: 'false', CLOUDFLARE_CF_FETCH_ENABLED: 'false' };

/** Suites that run the deployable bundle in workerd. Their timeouts only catch a hang. */
const onWorkerd = {
  env: offline,
  globalSetup: 'test/support/bundle.ts',
  testTimeout: 180_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  plugins: [sqlAsText],
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{worker,browser,conformance,install}/**'],
          testTimeout: 120_000,
        },
      },
      { extends: true, test: { name: 'worker', include: ['test/worker/*.test.ts'], ...onWorkerd } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/*.test.ts'],
          fileParallelism: false,
          ...onWorkerd,
        },
      },
      {
        extends: true,
        test: {
          name: 'install',
          include: ['test/install/*.test.ts'],
          env: { NO_COLOR: '1' },
          testTimeout: 240_000,
          hookTimeout: 600_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'conformance',
          include: ['test/conformance/*.test.ts'],
          env: offline,
          testTimeout: 180_000,
        },
      },
    ],
  },
});
