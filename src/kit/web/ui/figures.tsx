import { Lettering } from './lettering.tsx';

export function Figures({
  figures,
  class: name,
}: {
  figures: Record<string, string>;
  class: string;
}) {
  return (
    <dl class={name}>
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt class="caption">{label}</dt>
          <dd>
            <Lettering text={figure} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
