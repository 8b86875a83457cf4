import { useState } from 'preact/hooks';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { useKeyLabels } from '../input/keyboard-layout.ts';
import {
  actionOf,
  actions,
  menuKeys,
  muteKey,
  rebound,
  refusalOf,
  useBindings,
} from '../state/bindings.ts';
import { changeSettings } from '../state/settings.ts';

export function KeyBindings() {
  const bindings = useBindings();
  const label = useKeyLabels();
  const [waiting, setWaiting] = useState<string | null>(null);
  const [status, setStatus] = useState('');

  const arrows = actions().some(([, { arrow }]) => arrow) ? t('Arrows always work. ') : '';

  const mute = muteKey();

  function waitFor(action: string | null, text = '') {
    setWaiting(action);
    setStatus(text);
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
    if (refusal) return setStatus(`${label(code) || 'That key'} ${refusal}. Press another key.`);

    const changed = rebound(bindings, waiting, code);
    const moved = new Set([waiting, actionOf(bindings, code) ?? waiting]);
    changeSettings({ bindings: changed });
    const changes = [...moved].map(
      (one) => `${page.actions?.[one]?.name} is now ${label(changed[one] ?? '')}.`,
    );
    waitFor(null, changes.join(' '));
  }

  return (
    <fieldset class="key-bindings">
      <legend class="caption">Keys</legend>
      <div>
        {actions().map(([action, { name }]) => (
          <button
            key={action}
            type="button"
            aria-pressed={waiting === action}
            onClick={({ currentTarget }) => {
              // Safari does not focus a button that is clicked.
              currentTarget.focus();
              waitFor(action, `Press a key for ${name}, or Esc to cancel.`);
            }}
            onKeyDown={bind}
            onBlur={() => waiting && waitFor(null)}
          >
            {name} <kbd>{waiting === action ? '…' : label(bindings[action] ?? '')}</kbd>
          </button>
        ))}
      </div>
      <p role="status">
        {status ||
          `${arrows}${menuKeys().map(label).join(' or ')} opens the menu${mute ? `, and ${label(mute)} mutes` : ''}.`}
      </p>
    </fieldset>
  );
}
