import { lazy } from '../ui/lazy.tsx';

/** The next step towards a friendship with a pilot. Shows nothing for this browser's own. */
export const PilotActions = lazy(() => import('./buttons/next-step.tsx'));

export const Blocking = lazy(() => import('./lists/blocking.tsx'));
