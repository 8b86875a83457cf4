import './challenges.css';
import { readPageLink } from '../../api/text/links.ts';
import { ChallengeListPage } from './challenge-list.tsx';
import { ChallengePage } from './challenge-page.tsx';
import { NoSuchChallenge } from './missing.tsx';

/** All that is under `/challenges`. */
export default function ChallengesPage({ path }: { path: string }) {
  const link = readPageLink(path);
  if (!link) return <NoSuchChallenge />;
  const { challenge } = link;
  return challenge ? <ChallengePage key={challenge} id={challenge} /> : <ChallengeListPage />;
}
