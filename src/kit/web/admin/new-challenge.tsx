import { useState } from 'preact/hooks';
import { type AdminChallenge, adminChallenge } from '../../api/admin-challenges.ts';
import { challengeSummary } from '../../api/challenges.ts';
import {
  CHALLENGE_ID_RULE,
  dateAt,
  isReservedId,
  normaliseChallengeId,
} from '../../api/text/challenge-ids.ts';
import { leadingMode, type OptionValues } from '../../game/game.ts';
import { withOptions } from '../../game/options.ts';
import { modeName, page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { isRefusal } from '../state/http.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { OptionChoices } from '../ui/forms/option-choices.tsx';
import { AskButton, Field } from './controls.tsx';
import { change, readPublic } from './session.ts';
import { fromLocalTime, localZone, secondsFromNow } from './times.ts';

const BLANK = { name: '', id: '', opens: '', closes: '', attempts: '', seed: '' };

/** A name with no Latin letter or digit gives no id, and the day stands in. */
function idFor(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z\d]+/gi);
  const id = normaliseChallengeId(words?.join('-') ?? '');
  return id && !isReservedId(id) ? id : `challenge-${dateAt(Date.now())}`;
}

/** The server checks its range. */
function optionalNumber(label: string, typed: string): number | undefined {
  const digits = typed.normalize('NFKC').replace(/[\s,_]/g, '');
  if (/\D/.test(digits)) throw new Error(`${label} must be a whole number, or left empty.`);
  return digits ? Number(digits) : undefined;
}

/** The request that creates a challenge also changes one that has the same id. */
async function requireUnused(id: string): Promise<void> {
  const found = await readPublic(challengeSummary, `/api/challenges/${id}`).catch((error) => {
    if (!isRefusal(error, 'challenge_not_found')) throw error;
  });
  if (found) throw new Error(`There is already a challenge with the id ${id}. Give another id.`);
}

export function NewChallenge({ onCreated }: { onCreated(challenge: AdminChallenge): void }) {
  const [typed, setTyped] = useState(BLANK);
  const [mode, setMode] = useState(leadingMode(page.game));
  const [picks, setPicks] = useState<OptionValues>({});
  const modes = Object.keys(page.game.modes);
  const field = (name: keyof typeof BLANK) => ({
    value: typed[name],
    onChange: (value: string) => setTyped((all) => ({ ...all, [name]: value })),
  });

  async function create() {
    const id = typed.id.trim() ? normaliseChallengeId(typed.id) : idFor(typed.name);
    if (!id) throw new Error(`The id ${CHALLENGE_ID_RULE}.`);
    const [opensAt, closesAt] = [typed.opens, typed.closes].map(fromLocalTime);
    if (closesAt !== undefined && closesAt <= Math.max(opensAt ?? 0, secondsFromNow(0))) {
      throw new Error('It must close after it opens, and in the future.');
    }
    const terms = {
      name: typed.name,
      mode,
      opensAt,
      closesAt,
      attempts: optionalNumber('Attempts', typed.attempts),
      seed: optionalNumber('The seed', typed.seed),
      ...withOptions(page.game, mode, picks),
    };
    await requireUnused(id);
    onCreated(await change(adminChallenge, 'PUT', `/challenges/${id}`, terms));
    setTyped(BLANK);
  }

  return (
    <AskButton label="New challenge" title="New challenge" verb="Create challenge" work={create}>
      <Field label="Name" required {...field('name')} />
      <Field
        label="Id"
        hint="Its link ends with this."
        placeholder={typed.name && idFor(typed.name)}
        {...field('id')}
      />
      {modes.length > 1 && (
        <Choice legend="Mode" options={modes} value={mode} label={modeName} onChange={setMode} />
      )}
      <OptionChoices
        mode={mode}
        values={picks}
        onChange={(pick) => setPicks({ ...picks, ...pick })}
      />
      <Field
        label="Opens"
        type="datetime-local"
        hint={`In your time zone, ${localZone()}. Empty is now.`}
        {...field('opens')}
      />
      <Field label="Closes" type="datetime-local" hint="Empty is never." {...field('closes')} />
      <div class="admin-fields">
        <Field
          label="Attempts"
          inputMode="numeric"
          placeholder="No limit"
          hint={t('For each player.')}
          {...field('attempts')}
        />
        <Field label="Seed" inputMode="numeric" placeholder="Random" {...field('seed')} />
      </div>
    </AskButton>
  );
}
