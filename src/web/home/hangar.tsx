import { useState } from 'preact/hooks';
import { invitePath } from '../../api/codes.ts';
import { cleanName, nameProblem, newGuestName } from '../../api/names.ts';
import { SKIN_NAMES } from '../art/ships.ts';
import { createRoom, isRefusal } from '../http.ts';
import { chooseSkin, chosenSkin, enlist, ensurePilot, knownPilot } from '../pilot.ts';
import { Link, navigate } from '../router.tsx';
import { SettingsButton } from '../settings/settings-button.tsx';
import { Choice } from '../ui/choice.tsx';
import { formatFailure } from '../ui/format.ts';
import { Ship } from '../ui/ship.tsx';

const SKINS = SKIN_NAMES.map((_, index) => index + 1);
const SUGGESTED_NAME = newGuestName(() => Math.floor(Math.random() * 2 ** 32));

async function openRoom(typedName: string) {
  const name = cleanName(typedName) || SUGGESTED_NAME;
  const problem = nameProblem(name);
  if (problem) throw new Error(`Your name ${problem}.`);
  const pilot = await ensurePilot(name);
  try {
    return await createRoom(pilot.token);
  } catch (error) {
    if (!isRefusal(error, 'unauthorized')) throw error;
    return createRoom((await enlist(pilot.name)).token);
  }
}

function SkinChoice() {
  const [skin, setSkin] = useState(chosenSkin);
  return (
    <Choice
      legend="Ship"
      options={SKINS}
      value={skin}
      label={(option) => (
        <>
          <Ship skin={option} seat={1} />
          {SKIN_NAMES[option - 1]}
        </>
      )}
      onChange={(option) => {
        chooseSkin(option);
        setSkin(option);
      }}
    />
  );
}

export function Hangar() {
  const pilot = knownPilot();
  const [name, setName] = useState(SUGGESTED_NAME);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState('');

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure('');
    try {
      navigate(invitePath((await openRoom(name)).code));
    } catch (error) {
      setFailure(formatFailure(error));
      setBusy(false);
    }
  }

  return (
    <div class="hangar panel">
      <form onSubmit={submit}>
        <label>
          <span class="caption">Pilot name</span>
          <input
            class="field"
            dir="auto"
            autocomplete="nickname"
            spellcheck={false}
            placeholder={SUGGESTED_NAME}
            value={pilot?.name ?? name}
            readOnly={pilot !== null}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <SkinChoice />
        {failure && (
          <p class="failure" role="alert">
            {failure}
          </p>
        )}
        <button type="submit" class="button primary" aria-busy={busy}>
          Create room
        </button>
      </form>
      <nav aria-label="Menu">
        <Link href="/leaderboard" class="button small">
          Leaderboard
        </Link>
        <SettingsButton />
      </nav>
    </div>
  );
}
