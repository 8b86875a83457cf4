interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** Places to mark, as shares of the length. */
  marks?: readonly number[];
}

/** Not a progress bar, because some screen readers beep at every change of one. */
export function Meter({ label, value, max, marks = [] }: MeterProps) {
  return (
    <div class="meter">
      <meter class="unseen" aria-label={label} value={value} max={max} />
      <span style={{ scale: `${value / max} 1` }} />
      {marks.map((mark) => (
        <i key={mark} style={{ left: `${mark * 100}%` }} data-reached={value / max >= mark} />
      ))}
    </div>
  );
}

export function Pips({ label, level, max }: { label: string; level: number; max: number }) {
  return (
    <span class="pips" role="img" aria-label={`${label} ${level} of ${max}`}>
      {Array.from({ length: max }, (_, place) => (
        <i key={place} data-lit={place < level} />
      ))}
    </span>
  );
}
