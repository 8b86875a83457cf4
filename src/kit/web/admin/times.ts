import { formatMoment } from '../ui/format.ts';

/** The admin API's times are in seconds. The page shows and takes them in the browser's own zone. */
export const formatTime = (seconds: number): string => formatMoment(seconds * 1000);

export const secondsFromNow = (seconds: number): number => Math.round(Date.now() / 1000) + seconds;

export const localZone = (): string =>
  Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');

/** The value of a `datetime-local` field, which has no seconds. */
export function toLocalTime(seconds: number): string {
  const offsetSeconds = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offsetSeconds) * 1000).toISOString().slice(0, 16);
}

/** From the value of a `datetime-local` field, which may be empty. */
export const fromLocalTime = (value: string): number | undefined =>
  value ? Math.round(new Date(value).getTime() / 1000) : undefined;
