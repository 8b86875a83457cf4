import { PAST_DAILY_DAYS } from '../../api/challenges.ts';
import { DAY_SECONDS, dailyId, dateAt, startOfDate } from '../../api/text/challenge-ids.ts';
import { challengePath, Link, navigate } from '../browser/router.tsx';

const dailyPath = (second: number) => challengePath(dailyId(second * 1000));

/** Leads to any day's challenge, even one that the list lacks because nobody came. */
export function DayPicker({ now }: { now: number }) {
  function open(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const start = startOfDate(String(new FormData(event.currentTarget).get('day')));
    if (start !== null) navigate(challengePath(dailyId(start)));
  }
  return (
    <form class="day-picker" onSubmit={open}>
      <input
        class="field"
        type="date"
        name="day"
        aria-label="A day, in UTC"
        required
        max={dateAt(now * 1000)}
        defaultValue={dateAt((now - DAY_SECONDS) * 1000)}
      />
      <button type="submit" class="button">
        Open that day
      </button>
    </form>
  );
}

/** The days on either side of the daily that opens at that second. */
export function DayLinks({ opensAt, now }: { opensAt: number; now: number }) {
  return (
    <>
      {opensAt > now - PAST_DAILY_DAYS * DAY_SECONDS && (
        <Link href={dailyPath(opensAt - DAY_SECONDS)} class="link">
          Day before
        </Link>
      )}
      {opensAt + DAY_SECONDS <= now && (
        <Link href={dailyPath(opensAt + DAY_SECONDS)} class="link">
          Day after
        </Link>
      )}
    </>
  );
}
