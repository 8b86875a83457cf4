import { useState } from 'preact/hooks';
import { type PilotCard, pilotProfile } from '../../api/pilots.ts';
import { normaliseMatchId } from '../../api/text/codes.ts';
import { replayPath } from '../browser/router.tsx';
import { modeName } from '../game/page.ts';
import { formatDuration, formatNumber } from '../ui/format.ts';
import { Field, Outcome, Section, SiteLink } from './controls.tsx';
import { RemoveRunButton, removeRun } from './pilot-actions.tsx';
import { readPublic } from './session.ts';
import { formatTime } from './times.ts';
import { Typed } from './typed.tsx';
import { useReading } from './use-reading.ts';

/** A pilot's latest runs, and a way to name any other. */
export function Runs({ pilot }: { pilot: PilotCard }) {
  const { id } = pilot;
  const profile = useReading(id, () => readPublic(pilotProfile, `/api/pilots/${id}`));
  const [removed, setRemoved] = useState<string[]>([]);
  const [link, setLink] = useState('');
  const [outcome, setOutcome] = useState('');
  async function remove(typed: string) {
    const matchId = normaliseMatchId(typed);
    if (!matchId) throw new Error('Give the match’s id, or a link to its replay.');
    const { score } = await removeRun(id, matchId);
    setRemoved((ids) => [...ids, matchId]);
    setOutcome(`Removed the score of ${formatNumber(score)}.`);
  }
  return (
    <Section title="Latest runs" of={profile}>
      <p class="admin-facts">
        By <Typed text={pilot.name} />
      </p>
      {profile.answer?.history.length === 0 && <p class="admin-empty">They have none.</p>}
      <ul class="admin-rows">
        {profile.answer?.history.map(({ matchId, score, ...run }) => (
          <li key={matchId}>
            <p>
              <b>{formatNumber(score)}</b> in {modeName(run.mode)}
              <small>
                {formatTime(run.finishedAt)} · {formatDuration(run.duration)}
                {removed.includes(matchId) ? ' · Removed' : run.ranked ? '' : ' · Unranked'}
              </small>
            </p>
            <div class="admin-actions">
              {run.hasReplay && <SiteLink href={replayPath(matchId)}>Replay</SiteLink>}
              {!removed.includes(matchId) && (
                <RemoveRunButton
                  pilot={pilot}
                  run={`the score of ${formatNumber(score)}`}
                  work={() => remove(matchId)}
                />
              )}
            </div>
          </li>
        ))}
      </ul>
      <Field
        label="An older run"
        placeholder="Replay link or match id"
        value={link}
        onChange={setLink}
      />
      {link.trim() && (
        <div class="admin-actions">
          <RemoveRunButton
            pilot={pilot}
            run="the score in that match"
            work={() => remove(link).then(() => setLink(''))}
          />
        </div>
      )}
      <Outcome>{outcome}</Outcome>
    </Section>
  );
}
