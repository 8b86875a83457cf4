import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<T> {
  legend: string;
  options: readonly T[];
  value: T;
  label(option: NoInfer<T>): ComponentChildren;
  onChange(option: T): void;
}

/** A row of radio buttons, drawn as one switch. */
export function Choice<T>({ legend, options, value, label, onChange }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class="caption">{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
