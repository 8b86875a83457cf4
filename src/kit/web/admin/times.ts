import { formatMoment } from '../ui/format.ts';

/** The admin API's times are in seconds. The page shows and takes them in the browser's own zone. */
export const formatTime = (seconds: number): string => formatMoment(seconds * 1000);

export const secondsFromNow = (seconds: number): number => Math.round(Date.now() / 1000) + seconds;

export const localZone = (): string =>
  Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');

/** From the value of a `datetime-local` field, which may be empty. */
export const fromLocalTime = (value: string): number | undefined =>
  value ? Math.round(new Date(value).getTime() / 1000) : undefined;
