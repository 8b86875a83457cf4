export const formatNumber = (value: number): string => value.toLocaleString('en');

export const formatDuration = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const formatCombo = (tenths: number): string => `×${(tenths / 10).toFixed(1)}`;

export function formatFailure(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1);
}
