// The operator's lists come a page at a time, newest first.
import { ADMIN_PAGE_SIZE } from '../../api/moderation.ts';

/** SQL. The one row too many tells that another page follows. */
export const A_PAGE = `LIMIT ${ADMIN_PAGE_SIZE + 1}`;

/** With no cursor, a list starts above every id and every time. */
export const FROM_THE_TOP = String(Number.MAX_SAFE_INTEGER);

/** Splits what a query with `A_PAGE` gave into the page and the cursor of the next. */
export function pageOf<Row>(found: Row[], cursorOf: (last: Row) => string | number) {
  const rows = found.slice(0, ADMIN_PAGE_SIZE);
  const last = rows.at(-1);
  return { rows, next: last && found.length > rows.length ? String(cursorOf(last)) : null };
}
