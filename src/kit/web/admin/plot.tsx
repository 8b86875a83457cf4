import type { UsageDay } from '../../api/usage.ts';

export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

export const formatAmount = (value: number): string =>
  value > 0 && value < 0.01
    ? '<0.01'
    : value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });

const ROUND_STEPS = [1, 1.2, 1.6, 2, 3, 4, 6, 8, 10];

/** The least round number from `peak` up whose half is a whole number of `grain`. */
function axisTop(peak: number, grain: number): number {
  const grains = Math.max(2, peak / grain);
  const unit = 10 ** Math.floor(Math.log10(grains));
  const tops = ROUND_STEPS.map((step) => Math.round(step * unit));
  return (tops.find((top) => top >= grains && top % 2 === 0) ?? grains) * grain;
}

const HEIGHT = 100;
/** A day with anything in it never looks like an empty one. */
const LEAST_BAR = 1.5;

interface PlotProps {
  title: string;
  days: UsageDay[];
  figure: 'players' | 'matches' | 'roomHours';
}

/** The bars stretch to any width. The words are outside the picture, so that they keep their size. */
export function Plot({ title, days, figure }: PlotProps) {
  const values = days.map((day) => day[figure]);
  const peak = Math.max(...values);
  const top = axisTop(peak, figure === 'roomHours' ? 0.1 : 1);
  const [first, middle, busiest] = [0, days.length >> 1, values.lastIndexOf(peak)].map((at) =>
    formatDay(days[at]?.day ?? ''),
  );
  const today = formatAmount(values.at(-1) ?? 0);
  const most = peak > 0 ? `Most: ${formatAmount(peak)} on ${busiest}` : 'None in these days';
  return (
    <figure class="admin-card admin-plot" data-figure={figure}>
      <figcaption>
        <span class="caption">{title}</span>
        <p>
          <b>{today}</b> today
        </p>
        <small>{most}</small>
      </figcaption>
      <div class="admin-scale" aria-hidden="true">
        {[top, top / 2, 0].map((mark) => (
          <span key={mark}>{formatAmount(mark)}</span>
        ))}
      </div>
      <svg
        viewBox={`0 0 ${days.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title} by day. The table below has the figures.`}
      >
        <path d={[0, HEIGHT / 2, HEIGHT].map((y) => `M0 ${y}H${days.length}`).join('')} />
        {days.map(({ day, [figure]: value }, at) => {
          const height = value > 0 ? Math.max(LEAST_BAR, (HEIGHT * value) / top) : 0;
          return (
            <rect key={day} x={at + 0.12} width={0.76} y={HEIGHT - height} height={height}>
              <title>{`${formatDay(day)}: ${formatAmount(value)}`}</title>
            </rect>
          );
        })}
      </svg>
      <div class="admin-dates" aria-hidden="true">
        <span>{first}</span>
        <span>{middle}</span>
        <span>Today</span>
      </div>
    </figure>
  );
}
