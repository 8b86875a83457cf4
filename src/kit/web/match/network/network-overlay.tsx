import './network-overlay.css';
import { useEffect, useState } from 'preact/hooks';
import type { RoomClient } from '../../../client/index.ts';
import { type Lag, MAX_LAG, readLag } from '../../../client/socket/lag.ts';
import { addedLag, traffic } from '../../browser/ports.ts';

const REFRESH_MS = 1000;

const totals = (client: RoomClient) => ({
  at: performance.now(),
  rollbacks: client.stats?.rollbacks ?? 0,
  ...traffic,
});

type Totals = ReturnType<typeof totals>;

const milliseconds = (ms: number | null) => (ms === null ? '–' : `${ms} ms`);

function figures({ ping, stats }: RoomClient, before: Totals, now: Totals) {
  // A new connection counts its rollbacks from nothing.
  const rate = (field: keyof Totals) =>
    now.at === before.at
      ? '–'
      : Math.round((1000 * Math.max(0, now[field] - before[field])) / (now.at - before.at));
  return {
    'Round trip': milliseconds(ping),
    Unconfirmed: `${Math.floor(stats?.ahead ?? 0)} ticks`,
    Margin: milliseconds(stats?.margin ?? null),
    Rollbacks: `${rate('rollbacks')} /s`,
    Desyncs: stats?.desyncs ?? 0,
    Down: `${rate('received')} B/s`,
    Up: `${rate('sent')} B/s`,
  };
}

function LagSlider({ label, field }: { label: string; field: keyof Lag }) {
  const [ms, setMs] = useState(addedLag[field]);
  return (
    <label>
      {label} <span>{ms} ms</span>
      <input
        type="range"
        aria-label={label}
        max={MAX_LAG[field]}
        step={5}
        value={ms}
        onInput={({ currentTarget }) => {
          addedLag[field] = readLag(field, currentTarget.value);
          setMs(addedLag[field]);
        }}
        // After a drag, the arrow keys should steer and not move the slider.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
    </label>
  );
}

export function NetworkOverlay({ client, onClose }: { client: RoomClient; onClose(): void }) {
  const [[before, now], setReadings] = useState((): [Totals, Totals] => {
    const first = totals(client);
    return [first, first];
  });
  useEffect(() => {
    const timer = setInterval(() => setReadings(([, last]) => [last, totals(client)]), REFRESH_MS);
    return () => clearInterval(timer);
  }, [client]);

  return (
    <section class="network" aria-label="Network">
      <header>
        <span class="caption">Network</span>
        <button type="button" aria-label="Close network figures" onClick={onClose}>
          ×
        </button>
      </header>
      <dl>
        {Object.entries(figures(client, before, now)).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <LagSlider label="Added lag" field="lag" />
      <LagSlider label="Added jitter" field="jitter" />
    </section>
  );
}
