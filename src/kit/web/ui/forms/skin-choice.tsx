import { skinCount } from '../../../game/game.ts';
import { page } from '../../game/page.ts';
import { t } from '../../game/wording.ts';
import { Avatar } from '../avatar.tsx';
import { Choice } from './choice.tsx';

/** A skin's strength and its cost, in a mode where it has them. */
export function SkinTraits({ skin, mode = '' }: { skin: number; mode?: string }) {
  const traits = page.modes?.[mode]?.skins?.[skin - 1];
  if (!traits) return null;
  return (
    <small class="traits">
      <span> + {traits.strength}</span>
      <span> − {traits.cost}</span>
    </small>
  );
}

interface SkinChoiceProps {
  skin: number;
  /** The mode that it is picked for. */
  mode?: string;
  onChange(skin: number): void;
}

export function SkinChoice({ skin, mode, onChange }: SkinChoiceProps) {
  if (skinCount(page.game) === 1) return null;
  const skins = Array.from({ length: skinCount(page.game) }, (_, index) => index + 1);
  const label = (option: number) => (
    <>
      <Avatar skin={option} seat={1} />
      {page.skinNames?.[option - 1] ?? option}
      <SkinTraits skin={option} mode={mode} />
    </>
  );
  return (
    <div class="skins">
      <Choice legend={t('Avatar')} options={skins} value={skin} label={label} onChange={onChange} />
    </div>
  );
}
