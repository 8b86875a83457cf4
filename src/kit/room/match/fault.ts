/** Why a match cannot go on, as the log is told. */
export interface Fault {
  readonly error: string;
  /** The first tick that went wrong. */
  readonly tick?: number;
  readonly stack?: string;
}

/** A game may throw anything, even an object that `String` refuses. */
export function faultOf(thrown: unknown, tick: number): Fault {
  if (thrown instanceof Error) return { error: String(thrown), tick, stack: thrown.stack };
  const isObject = typeof thrown === 'object' && thrown !== null;
  const said = isObject && 'message' in thrown ? thrown.message : thrown;
  return { error: isObject && said === thrown ? 'an object was thrown' : String(said), tick };
}
