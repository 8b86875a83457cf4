import { skinCount } from '../../../game/game.ts';
import { page, words } from '../../game/page.ts';
import { Avatar } from '../avatar.tsx';
import { capitalise } from '../format.ts';
import { Choice } from './choice.tsx';

export function SkinChoice({ skin, onChange }: { skin: number; onChange(skin: number): void }) {
  const skins = Array.from({ length: skinCount(page.game) }, (_, index) => index + 1);
  const label = (option: number) => (
    <>
      <Avatar skin={option} seat={1} />
      {page.skinNames?.[option - 1] ?? option}
    </>
  );
  return (
    <div class="skins">
      <Choice
        legend={capitalise(words.avatar)}
        options={skins}
        value={skin}
        label={label}
        onChange={onChange}
      />
    </div>
  );
}
