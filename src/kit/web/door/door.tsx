import type { ComponentChildren } from 'preact';
import { LoadingPage } from '../screen/message-page.tsx';
import { Backdrop } from '../screen/screen.tsx';
import { currentPilot, loss } from '../state/pilot.ts';
import { isPrivate } from '../state/site.ts';
import { lazy } from '../ui/lazy.tsx';

const Question = lazy(
  () => import('./question.tsx'),
  ({ failed }) => (failed ? <LoadingPage failed /> : <Backdrop />),
);

/**
 * On a private server, asks for the join code in place of the page. The address stays as it is, so
 * whatever link led here opens once there is a pilot.
 */
export function Door({ children }: { children: ComponentChildren }) {
  const [asks, pilot, lost] = [isPrivate.useValue(), currentPilot.useValue(), loss.useValue()];
  return asks && (!pilot || lost) ? <Question /> : children;
}
