/** A user's shell: nothing that npm, the test runner or CI has set for this checkout. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|NODE_ENV|WRANGLER_|CLOUDFLARE_)/.test(
        name,
      ),
  ),
);
