let printsStacks = false;

/** From now on a stack follows its event as plain lines, which `wrangler dev` turns into the source's. */
export function printStacks(): void {
  printsStacks = true;
}

/** One JSON line an event, so that whatever a field holds stays text. */
export function log(event: string, fields: Record<string, unknown>): void {
  const stack = printsStacks ? fields.stack : undefined;
  const line = JSON.stringify({ event, ...fields, ...(stack ? { stack: undefined } : {}) });
  if ('error' in fields) console.error(line);
  else console.log(line);
  if (stack) console.error(stack);
}
