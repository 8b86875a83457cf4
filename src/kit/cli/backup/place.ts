// Which database `backup` and `restore` were asked about.
import { Failure } from '../failure.ts';
import { findTarget, type Target, type TargetOptions } from '../hosting/target.ts';

export interface PlaceOptions extends TargetOptions {
  readonly remote?: boolean;
}

export interface Place {
  readonly target: Target;
  readonly isRemote: boolean;
  /** For the middle of a sentence. */
  readonly label: string;
}

export async function findPlace({ remote = false, ...options }: PlaceOptions): Promise<Place> {
  if (remote && options.persistTo !== undefined) {
    throw new Failure('--persist-to names a local folder, so it cannot go with --remote.');
  }
  const target = await findTarget(options);
  const label = remote
    ? `the deployed database "${target.database}"`
    : `the local database "${target.database}" in ${target.state}`;
  return { target, isRemote: remote, label };
}
