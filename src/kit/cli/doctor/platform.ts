// What the Worker says of its own bindings, its variables and its cron.
import { type Diagnostics, diagnostics, LIMIT_TRIES } from '../../api/diagnostics.ts';
import { check, type Exam } from './exam.ts';
import { Problem } from './findings.ts';
import { getDiagnostics, noDiagnostics } from './http.ts';

function judgeVariables({ misspelt, region, databaseMs }: Diagnostics): string {
  if (misspelt.length > 0) {
    throw new Problem(`A variable is ignored, whose name is close to ${misspelt.join(' or ')}.`, {
      cause: 'Its name is misspelt.',
      remedy:
        "Rename it under [vars], in --var or in the dashboard. The log's variable_ignored has both names.",
    });
  }
  const place = region ? `You count as in ${region}` : 'Cloudflare does not say where you are';
  return `No variable is bad or misspelt. A D1 query took ${databaseMs} ms. ${place}.`;
}

function judgeLimits({ address, missingLimits, limitedAfter }: Diagnostics): string {
  if (missingLimits.length > 0) {
    throw new Problem(`There is no binding for ${missingLimits.join(', ')}.`, {
      cause: 'The configuration is a copy from another release, or has lost part of itself.',
      remedy:
        "Copy the missing [[ratelimits]] from this release's configuration, and deploy again.",
    });
  }
  if (address === 'missing') {
    throw new Problem('Requests carry no CF-Connecting-IP, so all visitors count as one.', {
      cause:
        'The managed transform "Remove visitor IP headers" is on, or a proxy drops the header.',
      remedy: 'Turn that transform off, or have the proxy set CF-Connecting-IP.',
    });
  }
  const counts =
    limitedAfter === null
      ? `are bound, though RECOVERIES_PER_MINUTE allowed all of ${LIMIT_TRIES} tries`
      : `count: RECOVERIES_PER_MINUTE refused after ${limitedAfter} tries`;
  const whose =
    address === 'direct'
      ? 'CF-Connecting-IP arrives.'
      : 'A proxy stands in between, and all who share it count as one address.';
  return `They ${counts}. ${whose}`;
}

function judgeSweep({ sweepOverdue }: Diagnostics): string {
  if (!sweepOverdue) return 'Nothing is overdue for the hourly sweep.';
  throw new Problem('D1 holds rows that the hourly sweep should have cleared over a day ago.', {
    cause:
      'The cron does not run, or fails. A local server has none, and a restored backup waits an hour for it.',
    remedy:
      'Keep crons under [triggers], and deploy again. The log should have swept at 17 minutes past each hour.',
  });
}

export async function checkPlatform(exam: Exam): Promise<void> {
  let answer: Promise<Diagnostics | null> | undefined;
  const judged = (what: string, judge: (found: Diagnostics) => string) => async () => {
    answer ??= getDiagnostics(exam, '', diagnostics);
    const found = await answer;
    if (!found) throw noDiagnostics(what);
    exam.made.emptyRoomSeconds = found.emptyRoomSeconds;
    return judge(found);
  };
  await check(exam, 'settings', judged('whether a variable is misspelt', judgeVariables));
  await check(exam, 'rate limits', judged('whether its rate limits count', judgeLimits));
  await check(exam, 'cron', judged('whether its sweep runs', judgeSweep));
}
