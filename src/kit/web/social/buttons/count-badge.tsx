import './count-badge.css';

const MOST_SHOWN = 99;

/** A badge on a button's corner. `of` finishes the count for a screen reader. */
export function CountBadge({ count, of }: { count: number; of: string }) {
  if (count === 0) return null;
  return (
    <span class="count-badge">
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
      <span class="unseen"> {of}</span>
    </span>
  );
}
