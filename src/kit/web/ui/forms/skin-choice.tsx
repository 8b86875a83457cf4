import { skinCount } from '../../../game/game.ts';
import { page } from '../../game/page.ts';
import { t } from '../../game/wording.ts';
import { Avatar } from '../avatar.tsx';
import { Choice } from './choice.tsx';

export function SkinChoice({ skin, onChange }: { skin: number; onChange(skin: number): void }) {
  if (skinCount(page.game) === 1) return null;
  const skins = Array.from({ length: skinCount(page.game) }, (_, index) => index + 1);
  const label = (option: number) => (
    <>
      <Avatar skin={option} seat={1} />
      {page.skinNames?.[option - 1] ?? option}
    </>
  );
  return (
    <div class="skins">
      <Choice legend={t('Avatar')} options={skins} value={skin} label={label} onChange={onChange} />
    </div>
  );
}
