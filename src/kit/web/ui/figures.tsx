import { Lettering } from './lettering.tsx';

export function Figures(props: { figures: Record<string, string>; class: string }) {
  return (
    <dl class={props.class}>
      {Object.entries(props.figures).map(([label, figure]) => (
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
