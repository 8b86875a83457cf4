import type { ComponentChildren } from 'preact';
import { requestFile } from '../../state/http.ts';
import { Failure, useAction } from './action.tsx';

/** Safari reads the blob only once its own question has been answered. */
const KEEP_BLOB_MS = 60_000;

interface DownloadProps {
  /** An address under `/api`. */
  path: string;
  /** What the file is saved as. */
  name: string;
  /** For a caller who is no pilot. */
  load?(path: string): Promise<Blob>;
  children: ComponentChildren;
}

/** Saves a file from the API. A link would not do, as it cannot send a private server a token. */
export function DownloadButton({ path, name, load = requestFile, children }: DownloadProps) {
  const saving = useAction(async () => {
    const href = URL.createObjectURL(await load(path));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
  });
  return (
    <>
      <button type="button" class="button small" aria-busy={saving.busy} onClick={saving.run}>
        {children}
      </button>
      <Failure of={saving} />
    </>
  );
}
