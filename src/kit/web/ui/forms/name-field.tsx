import type { ComponentProps } from 'preact';
import { t } from '../../game/wording.ts';

interface NameFieldProps
  extends Pick<ComponentProps<'input'>, 'placeholder' | 'readOnly' | 'onFocus'> {
  label?: string;
  name: string;
  onName(name: string): void;
}

export function NameField({ label = t('Player name'), name, onName, ...input }: NameFieldProps) {
  return (
    <label>
      <span class="caption">{label}</span>
      <input
        {...input}
        class="field"
        dir="auto"
        autocomplete="nickname"
        spellcheck={false}
        value={name}
        onInput={(event) => onName(event.currentTarget.value)}
      />
    </label>
  );
}
