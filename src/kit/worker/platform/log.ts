/** One JSON line an event, so that whatever a field holds stays text. */
export function log(event: string, fields: Record<string, unknown>): void {
  const line = JSON.stringify({ event, ...fields });
  if ('error' in fields) console.error(line);
  else console.log(line);
}
