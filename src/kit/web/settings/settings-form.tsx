import './settings.css';
import { useMemo } from 'preact/hooks';
import { canSave } from '../browser/saved.ts';
import { cue, page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { device } from '../input/device.ts';
import {
  AUTOFIRES,
  changeSettings,
  DEFAULT_SETTINGS,
  MOTIONS,
  playsEffects,
  useSettings,
} from '../state/settings.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { KeyBindings } from './key-bindings.tsx';

const MOTION_NAMES = { system: 'As system', reduced: 'Reduced', full: 'Full' };
const AUTOFIRE_NAMES = { touch: 'On touch', always: 'Always', never: 'Never' };
const NO_STORAGE =
  'This browser is blocking storage, so your settings and player last only until you close or reload this page.';

function Volume({ name, field }: { name: string; field: 'musicVolume' | 'effectsVolume' }) {
  const percent = Math.round(useSettings()[field] * 100);
  return (
    <label class="volume">
      <span class="caption">{name}</span>
      <input
        type="range"
        step={5}
        value={percent}
        onInput={(event) => changeSettings({ [field]: event.currentTarget.valueAsNumber / 100 })}
        onChange={() => field === 'effectsVolume' && cue('click')}
      />
      <span aria-hidden="true">{percent}%</span>
    </label>
  );
}

interface SwitchProps {
  legend: string;
  field: 'muted' | 'colourBlind' | 'leftHanded';
  off: string;
  on: string;
}

function Switch({ legend, field, off, on }: SwitchProps) {
  return (
    <Choice
      legend={legend}
      options={[off, on]}
      value={useSettings()[field] ? on : off}
      label={String}
      onChange={(option) => changeSettings({ [field]: option === on })}
    />
  );
}

export default function SettingsForm() {
  const { motion, autofire, learnt } = useSettings();
  const hasEffects = playsEffects.useValue();
  const touch = device.useValue() === 'touch';
  const problems = [page.sound?.problem(), !useMemo(canSave, []) && t(NO_STORAGE)].filter(Boolean);
  return (
    <div class="settings-form">
      {problems.length > 0 && <p class="failure">{problems.join(' ')}</p>}
      <div>
        {page.sound && <Volume name="Music" field="musicVolume" />}
        {(page.sound || hasEffects) && (
          <>
            <Volume name="Effects" field="effectsVolume" />
            <Switch legend="Sound" field="muted" off="On" on="Muted" />
          </>
        )}
        {page.dangerColour && (
          <Switch legend="Palette" field="colourBlind" off="Standard" on="Colour-blind" />
        )}
        <Choice
          legend="Motion"
          options={MOTIONS}
          value={motion}
          label={(option) => MOTION_NAMES[option]}
          onChange={(motion) => changeSettings({ motion })}
        />
      </div>
      <div>
        {page.autofire && (
          <Choice
            legend="Autofire"
            options={AUTOFIRES}
            value={autofire}
            label={(option) => AUTOFIRE_NAMES[option]}
            onChange={(autofire) => changeSettings({ autofire })}
          />
        )}
        {touch ? (
          <Switch legend="Stick" field="leftHanded" off="On the left" on="On the right" />
        ) : (
          <KeyBindings />
        )}
      </div>
      <footer>
        {page.hasLessons && (
          <button
            type="button"
            class="button small"
            aria-disabled={learnt.length === 0}
            onClick={() => changeSettings({ learnt: [] })}
          >
            Repeat prompts
          </button>
        )}
        <button
          type="button"
          class="button small"
          onClick={() => changeSettings({ ...DEFAULT_SETTINGS, learnt })}
        >
          Reset to defaults
        </button>
      </footer>
    </div>
  );
}
