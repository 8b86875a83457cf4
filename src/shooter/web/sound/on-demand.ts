interface Download<T> {
  readonly pending: boolean;
  /** Missing while it is pending, and for good if it failed. */
  readonly value?: T;
}

/** The function returned starts `load` on its first call, and says how far it has got. */
export function onDemand<T>(load: () => Promise<T>): () => Download<T> {
  let download: Download<T> | undefined;
  return () => {
    if (download) return download;
    download = { pending: true };
    load().then(
      (value) => {
        download = { pending: false, value };
      },
      (error: unknown) => {
        console.warn(error);
        download = { pending: false };
      },
    );
    return download;
  };
}
