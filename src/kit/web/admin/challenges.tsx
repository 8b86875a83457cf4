import { useState } from 'preact/hooks';
import {
  type AdminChallenge,
  adminChallenge,
  adminChallengeList,
} from '../../api/admin-challenges.ts';
import { describePicks } from '../../game/options.ts';
import { challengePath } from '../browser/router.tsx';
import { modeName, page } from '../game/page.ts';
import { capitalise, formatCount } from '../ui/format.ts';
import { CopyField } from '../ui/forms/copy-field.tsx';
import { DownloadButton } from '../ui/forms/download-button.tsx';
import { AskButton, Outcome, PagedList, Section, SiteLink } from './controls.tsx';
import { NewChallenge } from './new-challenge.tsx';
import { change, read, readPublicFile } from './session.ts';
import { formatTime } from './times.ts';
import { Typed } from './typed.tsx';
import { queryOf, usePages } from './use-reading.ts';

const TONES = { open: 'good', upcoming: 'warn', closed: 'plain' };

function ChallengeCard({
  challenge,
  remove,
}: {
  challenge: AdminChallenge;
  remove(): Promise<void>;
}) {
  const { id, name, mode, state, opensAt, closesAt, attempts } = challenge;
  const terms = [
    modeName(mode),
    ...describePicks(page.game, mode, challenge.options),
    attempts === null ? 'No limit on attempts' : formatCount(attempts, 'attempt', 'attempts'),
    `Seed ${challenge.seed}`,
  ];
  return (
    <li class="admin-card">
      <h3>
        <Typed text={name} />
        <span class="tag" data-tone={TONES[state]}>
          {capitalise(state)}
        </span>
      </h3>
      <p class="admin-facts">
        From {formatTime(opensAt)} ·{' '}
        {closesAt === null ? 'No end' : `Until ${formatTime(closesAt)}`}
        <br />
        {terms.join(' · ')}
      </p>
      <CopyField label="Link" text={challenge.url} verb="Copy link" copied="Copied." />
      <div class="admin-actions">
        <SiteLink href={challengePath(id)}>Board</SiteLink>
        <DownloadButton
          path={`/api/leaderboard${queryOf({ challenge: id, format: 'csv' })}`}
          name={`${id}.csv`}
          load={readPublicFile}
        >
          CSV
        </DownloadButton>
        <AskButton
          label="Delete"
          title="Delete challenge"
          verb="Delete for good"
          danger
          work={remove}
        >
          <p>
            This deletes <Typed text={name} /> and its board, and its link stops working. It cannot
            be undone.
          </p>
        </AskButton>
      </div>
    </li>
  );
}

export function Challenges() {
  const [outcome, setOutcome] = useState('');
  const list = usePages('challenges', async (before) => {
    const { challenges, next } = await read(
      adminChallengeList,
      `/challenges${queryOf({ before })}`,
    );
    return { items: challenges, next };
  });
  function created(challenge: AdminChallenge) {
    if (list.answer) list.editItems((all) => [challenge, ...all]);
    else list.reload();
    setOutcome(`Created ${challenge.id}.`);
  }
  async function remove(id: string) {
    await change(adminChallenge, 'DELETE', `/challenges/${id}`);
    list.editItems((all) => all.filter((each) => each.id !== id));
    setOutcome(`Deleted ${id}.`);
  }
  return (
    <Section title="Challenges" of={list}>
      <div class="admin-actions">
        <NewChallenge onCreated={created} />
      </div>
      <Outcome>{outcome}</Outcome>
      <PagedList of={list} empty="You have made none. The daily challenge runs by itself.">
        {(each) => <ChallengeCard key={each.id} challenge={each} remove={() => remove(each.id)} />}
      </PagedList>
    </Section>
  );
}
