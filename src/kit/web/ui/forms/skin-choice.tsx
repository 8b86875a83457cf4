import { SKIN_NAMES } from '../../../../shooter/web/art/ships.ts';
import { Ship } from '../avatar.tsx';
import { Choice } from './choice.tsx';

const SKINS = SKIN_NAMES.map((_, index) => index + 1);

export function SkinChoice({ skin, onChange }: { skin: number; onChange(skin: number): void }) {
  const label = (option: number) => (
    <>
      <Ship skin={option} seat={1} />
      {SKIN_NAMES[option - 1]}
    </>
  );
  return (
    <div class="skins">
      <Choice legend="Ship" options={SKINS} value={skin} label={label} onChange={onChange} />
    </div>
  );
}
