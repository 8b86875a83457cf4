import { buildBundle } from '../test/support/bundle.ts';

/** Runs `work` with the bundle that EDGEWING_BUNDLE names, or with one built for the purpose. */
export async function withBundle<T>(work: (bundle: string) => Promise<T>): Promise<T> {
  if (process.env.EDGEWING_BUNDLE) return work(process.env.EDGEWING_BUNDLE);
  const { folder, remove } = await buildBundle();
  return work(folder).finally(remove);
}
