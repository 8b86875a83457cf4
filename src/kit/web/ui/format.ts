export const formatNumber = (value: number): string => value.toLocaleString('en');

export const formatDuration = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const formatMoment = (epochMs: number): string =>
  new Date(epochMs).toLocaleString('en', {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
  });

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const formatFailure = (error: unknown): string =>
  capitalise(error instanceof Error ? error.message : String(error));

export const formatCount = (count: number, one: string, many: string): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;
