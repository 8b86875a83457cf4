/** A room's storage. It copies values, counts billed rows, and can lose a lazy write in a crash. */
export class FakeStorage {
  data = new Map<string, unknown>();
  rowsWritten = 0;
  /** What the keys held before the lazy writes that are not yet durable. */
  private undo = new Map<string, unknown>();

  get(key: string) {
    return structuredClone(this.data.get(key));
  }

  keys(prefix: string) {
    return [...this.data.keys()].filter((key) => key.startsWith(prefix)).sort();
  }

  put(key: string, value: unknown) {
    this.putLazily(key, value);
    this.confirm();
  }

  putLazily(key: string, value: unknown) {
    if (!this.undo.has(key)) this.undo.set(key, this.data.get(key));
    this.data.set(key, structuredClone(value));
    this.rowsWritten++;
  }

  delete(key: string) {
    this.deleteLazily(key);
    this.confirm();
  }

  deleteLazily(key: string) {
    if (!this.undo.has(key)) this.undo.set(key, this.data.get(key));
    if (this.data.delete(key)) this.rowsWritten++;
  }

  get unconfirmed() {
    return this.undo.size > 0;
  }

  deleteAll() {
    this.data.clear();
    this.confirm();
  }

  /** Writes become durable in order, so one that is waited for carries the lazy ones with it. */
  confirm() {
    this.undo.clear();
  }

  loseUnconfirmed() {
    for (const [key, value] of this.undo) {
      if (value === undefined) this.data.delete(key);
      else this.data.set(key, value);
    }
    this.confirm();
  }
}
