// Cloudflare's prices of December 2026. The admin page's estimate and the benchmark both read these.
import { METERS, type Meter } from '../api/usage.ts';

export const PAID_PLAN_DOLLARS = 5;

/** `dollars` is the price of one, past what the paid plan includes. */
export const PRICES: Record<Meter, { freeADay: number; inPaidMonth: number; dollars: number }> = {
  objectRequests: { freeADay: 100_000, inPaidMonth: 1_000_000, dollars: 0.15e-6 },
  duration: { freeADay: 13_000, inPaidMonth: 400_000, dollars: 12.5e-6 },
  objectRows: { freeADay: 100_000, inPaidMonth: 50_000_000, dollars: 1e-6 },
  d1Rows: { freeADay: 100_000, inPaidMonth: 50_000_000, dollars: 1e-6 },
  workerRequests: { freeADay: 100_000, inPaidMonth: 10_000_000, dollars: 0.3e-6 },
};
export const ROW_READ_DOLLARS = 0.001e-6;

/** So many incoming WebSocket messages are billed as one request. */
export const MESSAGES_PER_REQUEST = 20;
export const GIGABYTE_SECONDS_PER_HOUR = 0.128 * 3600;

const ROUNDED_UP_TO = 1_000_000;

/** What a month's use of one meter adds to the paid plan. */
export function monthlyCharge(meter: Meter, used: number): number {
  const { inPaidMonth, dollars } = PRICES[meter];
  return Math.ceil(Math.max(0, used - inPaidMonth) / ROUNDED_UP_TO) * ROUNDED_UP_TO * dollars;
}

export type Readings = Record<Meter, number>;

export const freeShareOf = (day: Readings, meter: Meter): number =>
  day[meter] / PRICES[meter].freeADay;

export const fullestMeter = (day: Readings): Meter =>
  METERS.reduce((a, b) => (freeShareOf(day, b) > freeShareOf(day, a) ? b : a));
