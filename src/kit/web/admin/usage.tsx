import './usage.css';
import { useState } from 'preact/hooks';
import {
  type Usage as Answer,
  METER_NAMES,
  MONTH_DAYS,
  type UsageDay,
  usage,
} from '../../api/usage.ts';
import { t } from '../game/wording.ts';
import { formatNumber } from '../ui/format.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { Section } from './controls.tsx';
import { formatAmount, formatDay, Plot } from './plot.tsx';
import { read } from './session.ts';
import { useReading } from './use-reading.ts';

/** Each look reads a row for every match of today and yesterday. */
const REFRESH_MS = 300_000;
const SPANS = [7, MONTH_DAYS, 90];
const NEARLY_FULL = 0.8;

const formatShare = (share: number) =>
  share > 0 && share < 0.01 ? '<1%' : `${formatNumber(Math.round(100 * share))}%`;
const formatDollars = (amount: number) =>
  amount.toLocaleString('en', { style: 'currency', currency: 'USD' });
const compact = (value: number) =>
  value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 });

interface GaugeProps {
  name: string;
  used: number;
  limit: number;
  figure: string;
}

function Gauge({ name, used, limit, figure }: GaugeProps) {
  const share = used / limit;
  return (
    <li class="admin-gauge" data-tone={share > 1 ? 'bad' : share > NEARLY_FULL ? 'warn' : 'good'}>
      <span>
        {name} <small>{`${compact(used)} of ${compact(limit)}`}</small>
      </span>
      <b>{figure}</b>
      <div>
        <i style={{ width: `${100 * Math.min(1, share)}%` }} />
      </div>
    </li>
  );
}

function Estimate({ of: { freePlan, bill, caveat } }: { of: Answer }) {
  const { today, runsOutFirst, fits } = freePlan;
  const pace = bill.basedOnDays === 1 ? 'today' : `the last ${bill.basedOnDays} days`;
  return (
    <Section title="Estimated cost">
      <div class="admin-pair">
        <div class="admin-card">
          <h3 class="caption">Free plan</h3>
          <p class="admin-headline">
            <b>{formatShare(Math.max(...today.map(({ used, limit }) => used / limit)))}</b> used
            today
          </p>
          <p class="admin-facts">
            The use of {pace} {fits ? 'fits' : 'does not fit'} it.
            {runsOutFirst && ` First to run out: ${METER_NAMES[runsOutFirst]}.`}
          </p>
          <ul class="admin-gauges">
            {today.map(({ meter, used, limit }) => (
              <Gauge
                key={meter}
                name={METER_NAMES[meter]}
                used={used}
                limit={limit}
                figure={formatShare(used / limit)}
              />
            ))}
          </ul>
        </div>
        <div class="admin-card">
          <h3 class="caption">Paid plan</h3>
          <p class="admin-headline">
            <b>{formatDollars(bill.dollars)}</b> a month
          </p>
          <p class="admin-facts">
            At the pace of {pace}: the plan’s {formatDollars(bill.planDollars)}, and any use past
            what it includes.
          </p>
          <ul class="admin-gauges">
            {bill.meters.map(({ meter, used, included, dollars }) => (
              <Gauge
                key={meter}
                name={METER_NAMES[meter]}
                used={used}
                limit={included}
                figure={formatDollars(dollars)}
              />
            ))}
          </ul>
        </div>
      </div>
      <p class="admin-facts">{caveat}</p>
    </Section>
  );
}

function DayTable({ days }: { days: UsageDay[] }) {
  const headings = ['Day', t('Players'), 'Matches', 'Hours', 'Free plan'];
  return (
    <details class="admin-card">
      <summary>These days as a table</summary>
      <table class="admin-table">
        <caption class="unseen">Usage by day in UTC, newest first</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...days].reverse().map(({ day, players, matches, roomHours, freeShare }) => (
            <tr key={day}>
              <th scope="row">{formatDay(day)}</th>
              <td>{formatNumber(players)}</td>
              <td>{formatNumber(matches)}</td>
              <td>{formatAmount(roomHours)}</td>
              <td>{formatShare(freeShare)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function Usage() {
  const ask = () => read(usage, `/usage?days=${Math.max(...SPANS)}`);
  const reading = useReading('usage', ask, REFRESH_MS);
  const [span, setSpan] = useState(MONTH_DAYS);
  const days = reading.answer?.days.slice(-span);
  return (
    <>
      <Section title="Usage" of={reading}>
        {days && (
          <>
            <Choice
              legend="By day, in UTC"
              options={SPANS}
              value={span}
              label={(count) => `${count} days`}
              onChange={setSpan}
            />
            <div class="admin-plots">
              <Plot title={t('Players')} days={days} figure="players" />
              <Plot title="Matches" days={days} figure="matches" />
              <Plot title="Room-hours" days={days} figure="roomHours" />
            </div>
            <DayTable days={days} />
          </>
        )}
      </Section>
      {reading.answer && <Estimate of={reading.answer} />}
    </>
  );
}
