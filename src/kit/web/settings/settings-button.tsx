import '../input/page-input.ts';
import { ContentsOnTheirWay, DialogButton } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';

const SettingsForm = lazy(() => import('./settings-form.tsx'), ContentsOnTheirWay);

export function SettingsButton() {
  return (
    <DialogButton label="Settings" exit="Done">
      <SettingsForm />
    </DialogButton>
  );
}
