import type { OptionValues } from '../../../game/game.ts';
import { labelOf, optionsOf, valueName } from '../../../game/options.ts';
import { page } from '../../game/page.ts';
import { capitalise } from '../format.ts';
import { Choice } from './choice.tsx';

interface OptionChoicesProps {
  mode: string;
  values: OptionValues;
  /** Given only the option that was changed. */
  onChange(pick: OptionValues): void;
}

/** A control for each of the mode's options. A boolean is a switch between Off and On. */
export function OptionChoices({ mode, values, onChange }: OptionChoicesProps) {
  return (
    <>
      {optionsOf(page.game, mode).map(([name, option]) => (
        <div key={name} class="option">
          <Choice
            legend={labelOf(name, option)}
            options={option.choices}
            value={values[name] ?? option.default}
            label={(value) => capitalise(valueName(value))}
            onChange={(value) => onChange({ [name]: value })}
          />
        </div>
      ))}
    </>
  );
}
