import { useState } from 'preact/hooks';
import { useKeyLabels } from '../input/keyboard-layout.ts';
import {
  ACTION_NAMES,
  ACTIONS,
  type Action,
  actionOf,
  MENU_KEYS,
  MUTE_KEY,
  rebound,
  refusalOf,
} from '../state/bindings.ts';
import { changeSettings, useSettings } from '../state/settings.ts';

export function KeyBindings() {
  const { bindings } = useSettings();
  const label = useKeyLabels();
  const [waiting, setWaiting] = useState<Action | null>(null);
  const [news, setNews] = useState('');

  function waitFor(action: Action | null, text = '') {
    setWaiting(action);
    setNews(text);
  }

  function bind(event: KeyboardEvent) {
    const { code } = event;
    if (!waiting || code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    // The Enter that asked for a key may still be down.
    if (event.repeat) return;
    if (code === 'Escape') return waitFor(null);
    const refusal = refusalOf(code);
    if (refusal) return setNews(`${label(code) || 'That key'} ${refusal}. Press another key.`);

    const changed = rebound(bindings, waiting, code);
    const moved = new Set([waiting, actionOf(bindings, code) ?? waiting]);
    changeSettings({ bindings: changed });
    const told = [...moved].map((one) => `${ACTION_NAMES[one]} is now ${label(changed[one])}.`);
    waitFor(null, told.join(' '));
  }

  return (
    <fieldset class="key-bindings">
      <legend class="caption">Keys</legend>
      <div>
        {ACTIONS.map((action) => (
          <button
            key={action}
            type="button"
            aria-pressed={waiting === action}
            onClick={({ currentTarget }) => {
              // Safari does not focus a button that is clicked.
              currentTarget.focus();
              waitFor(action, `Press a key for ${ACTION_NAMES[action]}, or Esc to cancel.`);
            }}
            onKeyDown={bind}
            onBlur={() => waiting && waitFor(null)}
          >
            {ACTION_NAMES[action]} <kbd>{waiting === action ? '…' : label(bindings[action])}</kbd>
          </button>
        ))}
      </div>
      <p role="status">
        {news ||
          `Arrows always fly. ${MENU_KEYS.map(label).join(' or ')} opens the menu, and ${label(MUTE_KEY)} mutes.`}
      </p>
    </fieldset>
  );
}
