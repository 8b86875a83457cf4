import { lazy } from '../ui/lazy.tsx';

/** The next step towards a friendship with a pilot. Shows nothing for this browser's own. */
export const PilotActions = lazy(() => import('./next-step.tsx'));

export const Blocking = lazy(() => import('./blocking.tsx'));
