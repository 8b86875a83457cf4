import '../ui/tiny-link.css';
import { watched } from '../browser/watched.ts';
import { currentPilot } from '../state/pilot.ts';
import { Dialog, LoadingContents } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import type { Reportable } from './report-form.tsx';

const ReportForm = lazy(() => import('./report-form.tsx'), LoadingContents);

const reporting = watched<Reportable | null>(null);

/** Absent for what is your own. */
export function ReportButton({
  class: look = 'tiny-link',
  ...thing
}: Reportable & { class?: string }) {
  if (thing.about.pilotId === currentPilot.useValue()?.id) return null;
  return (
    <button
      type="button"
      class={`${look} report-button`}
      aria-label={`Report ${thing.name}`}
      onClick={() => reporting.set(thing)}
    >
      <span>Report</span>
    </button>
  );
}

/** Mounted on every page, so that a report outlasts the line or the seat that it is about. */
export function ReportDialog() {
  const thing = reporting.useValue();
  if (!thing) return null;
  return (
    <Dialog title="Report" size="narrow" onClose={() => reporting.set(null)}>
      <ReportForm {...thing} />
    </Dialog>
  );
}
