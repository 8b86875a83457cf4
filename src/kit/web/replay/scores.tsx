import { versionWith } from '../../game/options.ts';
import { bestFirst } from '../../game/ranking.ts';
import { changedRules } from '../../match/replay.ts';
import { Link } from '../browser/router.tsx';
import { useFigures } from '../game/feed.ts';
import { page } from '../game/page.ts';
import { fromServer, t } from '../game/wording.ts';
import type { CrewMember } from '../recording/recording.ts';
import { ReportButton } from '../reports/report-button.tsx';
import { formatNumber } from '../ui/format.ts';
import { Lettering } from '../ui/lettering.tsx';
import type { PlaybackProps, ReplayPlayback } from './use-playback.ts';

function describeVerdict({ index: { verdict }, replay }: ReplayPlayback) {
  if (!verdict) return { title: 'Checking', text: 'Your browser is rerunning the whole match.' };
  if (verdict.matches) {
    return { title: 'Verified', text: 'Your browser reran the match and got the recorded scores.' };
  }
  const [contradiction] = verdict.contradictions;
  if (contradiction)
    return { title: 'Mismatch', text: `This file was altered: ${fromServer(contradiction)}.` };
  const found = verdict.runs.some(({ recorded, rerun }) => recorded !== rerun)
    ? 'Your browser reran the match and got different scores.'
    : 'The scores agree, but the rerun did not end as the recorded match did.';
  const text = verdict.failure ? 'The game failed while your browser reran the match.' : found;
  return { title: 'Mismatch', text: page.game.previous ? `${text} ${changedRules(replay)}` : text };
}

/** Over the picture, since the verdict's panel may be out of sight. */
export function MismatchWarning({ playback, feed }: PlaybackProps) {
  const differs = useFigures(feed, () => playback.index.verdict?.worldMatches === false);
  if (!differs) return null;
  return (
    <p class="replay-warning" role="alert">
      This is not the match as it was played: the rules have changed since, or the file was altered.
    </p>
  );
}

/** The verdict in a word, for beside the picture. */
export function VerdictTag({ playback, feed }: PlaybackProps) {
  const { index, replay } = playback;
  const word = useFigures(feed, () => {
    const { title } = describeVerdict(playback);
    const share = Math.floor((100 * index.tick) / (replay.ticks || 1));
    return index.verdict ? title : `${title} ${share}%`;
  });
  return (
    <span class="tag replay-verdict" data-matches={index.verdict?.matches}>
      {word}
    </span>
  );
}

export function Scores({ playback, feed, crew }: PlaybackProps & { crew: CrewMember[] }) {
  const read = () => ({ verdict: playback.index.verdict, following: playback.following });
  const { verdict, following } = useFigures(feed, read) ?? read();
  const { title, text } = describeVerdict(playback);
  const unknown = verdict ? '✗' : '…';
  const runs = playback.replay.crew
    .map(({ pilotId, score }, run) => ({
      pilotId,
      ...crew[run],
      run,
      score,
      rerun: verdict?.runs[run]?.rerun,
      unfinished: verdict?.runs[run]?.unfinished,
    }))
    .sort(bestFirst(versionWith(page.game, playback.replay.mode)));

  return (
    <section class="panel replay-scores" aria-label="Scores">
      <div role="status">
        <h2 class="replay-verdict" data-matches={verdict?.matches}>
          <Lettering text={title} />
        </h2>
        <p>{text}</p>
      </div>
      <table>
        <thead>
          <tr class="caption">
            <th>Follow</th>
            <th>{t('Player')}</th>
            <th>Recorded</th>
            <th>Rerun</th>
          </tr>
        </thead>
        <tbody>
          {runs.map(({ run, name, profile, pilotId, score, rerun }) => (
            <tr key={run}>
              <td>
                <input
                  type="radio"
                  name="following"
                  aria-label={`Follow ${name}`}
                  checked={run === following}
                  onChange={() => {
                    playback.following = run;
                  }}
                />
              </td>
              <th scope="row">
                <bdi>{profile ? <Link href={profile}>{name}</Link> : name}</bdi>
                {profile && name && (
                  <ReportButton
                    about={{ kind: 'run', pilotId, matchId: playback.replay.matchId }}
                    name={name}
                    quote={formatNumber(score)}
                  />
                )}
              </th>
              <td>{formatNumber(score)}</td>
              <td class="replay-verdict" data-matches={verdict ? rerun === score : undefined}>
                {rerun === undefined
                  ? unknown
                  : `${formatNumber(rerun)} ${rerun === score ? '✓' : '✗'}`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>A replay proves that these keys give these scores, not who pressed them.</p>
    </section>
  );
}
