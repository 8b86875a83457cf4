import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Failure, useAction } from '../../ui/forms/action.tsx';

export interface Named {
  pilotId: string;
  name: string;
}

/** A button in a pilot's row. `done` is what to say once it has worked. */
export interface RowAction {
  label: string;
  badge?: ComponentChildren;
  primary?: boolean;
  done?: string;
  run(): unknown;
}

interface RowProps {
  pilot: Named;
  detail: ComponentChildren;
  presence?: string;
  actions: RowAction[];
  /** What the More button unfolds. */
  children?: ComponentChildren;
}

export function Row({ pilot: { name }, detail, presence, actions, children }: RowProps) {
  const [unfolded, setUnfolded] = useState(false);
  const [outcome, setOutcome] = useState('');
  const chosen = useRef<RowAction | null>(null);
  const doing = useAction(async () => {
    const action = chosen.current;
    setOutcome('');
    await action?.run();
    setOutcome(action?.done ?? '');
  });
  const button = (action: RowAction) => (
    <button
      key={action.label}
      type="button"
      class="button small"
      data-primary={action.primary}
      onClick={(event) => {
        chosen.current = action;
        doing.run(event);
      }}
    >
      {action.label} <span class="unseen">{name}</span> {action.badge}
    </button>
  );
  return (
    <li class="pilot-row" data-presence={presence}>
      <div class="pilot-row-name">
        <bdi>{name}</bdi>
        <small>{detail}</small>
      </div>
      <div class="pilot-row-actions">
        {actions.map(button)}
        {children && (
          <button
            type="button"
            class="button small"
            aria-label={`More for ${name}`}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            ···
          </button>
        )}
      </div>
      {unfolded && <div class="pilot-row-more">{children}</div>}
      <p role="status">{outcome}</p>
      <Failure of={doing} />
    </li>
  );
}
