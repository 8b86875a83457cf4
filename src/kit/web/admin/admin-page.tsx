import '../profile/forms.css';
import './admin.css';
import { reportList } from '../../api/moderation.ts';
import { Link, useAddress } from '../browser/router.tsx';
import { t } from '../game/wording.ts';
import { Backdrop, Main, Wordmark } from '../screen/screen.tsx';
import { useAppearance } from '../ui/appearance.ts';
import { Dialog } from '../ui/dialog.tsx';
import { formatNumber } from '../ui/format.ts';
import { Challenges } from './challenges.tsx';
import { Log } from './log.tsx';
import { Bans, Pilots } from './pilots.tsx';
import { Reports } from './reports.tsx';
import { Rooms } from './rooms.tsx';
import { openReports, read, refused, secret, signOut } from './session.ts';
import { SignIn } from './sign-in.tsx';
import { Usage } from './usage.tsx';
import { useReading } from './use-reading.ts';
import { Words } from './words.tsx';

const TABS = [
  { id: 'rooms', name: 'Rooms', Content: Rooms },
  { id: 'reports', name: 'Reports', Content: Reports },
  { id: 'pilots', name: 'Players', Content: Pilots },
  { id: 'bans', name: 'Bans', Content: Bans },
  { id: 'challenges', name: 'Challenges', Content: Challenges },
  { id: 'words', name: 'Words', Content: Words },
  { id: 'log', name: 'Log', Content: Log },
  { id: 'usage', name: 'Usage', Content: Usage },
] as const;

const COUNT_REFRESH_MS = 60_000;
const MOST_SHOWN = 99;

function ReportCount() {
  const ask = async () => openReports.set((await read(reportList, '/reports')).open);
  useReading('count', ask, COUNT_REFRESH_MS);
  const open = openReports.useValue();
  if (open === 0) return null;
  return (
    <span class="admin-count">
      {open > MOST_SHOWN ? `${MOST_SHOWN}+` : formatNumber(open)}
      <span class="unseen"> open</span>
    </span>
  );
}

function SignedIn() {
  const [, , typed = ''] = useAddress('pathname').toLowerCase().split('/');
  const tab = TABS.find(({ id }) => id === typed) ?? TABS[0];
  return (
    <>
      <nav class="admin-tabs" aria-label="Admin">
        {TABS.map(({ id, name }) => (
          <Link key={id} href={`/admin/${id}`} aria-current={id === tab.id ? 'page' : undefined}>
            {t(name)}
            {id === 'reports' && <ReportCount />}
          </Link>
        ))}
      </nav>
      <Main title={`${t(tab.name)} · Admin`} class="admin-main">
        <tab.Content />
      </Main>
      {/* Over the page and not in its place, so that nothing typed there is lost. */}
      {refused.useValue() && (
        <Dialog title="Sign in again" size="narrow" exit="Sign out" onClose={signOut}>
          <p class="admin-lead">The server no longer takes the secret that this tab has.</p>
          <SignIn />
        </Dialog>
      )}
    </>
  );
}

export default function AdminPage() {
  useAppearance();
  const signedIn = secret.useValue() !== null;
  return (
    <div class="screen admin">
      <Backdrop />
      <header class="masthead">
        <a href="/" target="_blank" rel="noopener">
          <Wordmark />
        </a>
        <h1 class="caption">Admin</h1>
        {signedIn && (
          <button type="button" class="button small" onClick={signOut}>
            Sign out
          </button>
        )}
      </header>
      {signedIn ? (
        <SignedIn />
      ) : (
        <Main title="Admin" class="admin-sign-in panel">
          <h2>Sign in as the operator</h2>
          <SignIn />
        </Main>
      )}
    </div>
  );
}
