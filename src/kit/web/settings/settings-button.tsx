import '../input/page-input.ts';
import { DialogButton, LoadingContents } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';

const SettingsForm = lazy(() => import('./settings-form.tsx'), LoadingContents);

export function SettingsButton() {
  return (
    <DialogButton label="Settings" exit="Done">
      <SettingsForm />
    </DialogButton>
  );
}
