import { keptPeriods } from '../../api/leaderboard.ts';
import { request } from '../state/http.ts';
import { useAnswer } from '../ui/use-answer.ts';
import { Stepper } from './board-table.tsx';
import { formatPeriod, neighbours } from './past-periods.ts';

interface Props {
  period: 'week' | 'month';
  date: string;
  onDate(date: string): void;
}

/** Steps through the weeks or the months that have boards. */
export function PeriodStepper({ period, date, onDate }: Props) {
  const { answer } = useAnswer('', () => request(keptPeriods, '/api/leaderboard/periods'));
  const { earlier, later } = neighbours(period, date, answer?.[`${period}s`]);
  return (
    <div class="period-stepper">
      <Stepper
        label={period === 'week' ? 'Weeks' : 'Months'}
        text={formatPeriod(period, date)}
        back={['Earlier', earlier !== undefined]}
        on={['Later', later !== undefined]}
        step={(by) => onDate((by < 0 ? earlier : later) ?? date)}
      />
    </div>
  );
}
