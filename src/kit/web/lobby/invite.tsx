import { useState } from 'preact/hooks';
import { invitePath } from '../../api/text/codes.ts';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { DialogButton, LoadingContents } from '../ui/dialog.tsx';
import { CopyField } from '../ui/forms/copy-field.tsx';
import { lazy } from '../ui/lazy.tsx';

const QrCode = lazy(() => import('./qr-code.tsx'), LoadingContents);

export const inviteLink = (code: string): string => location.origin + invitePath(code);

export const shareInvite = (code: string): Promise<void> =>
  navigator.share({ title: page.name, text: t('Play with me!'), url: inviteLink(code) });

export function Invite({ code }: { code: string }) {
  const link = inviteLink(code);
  const [canShare, setCanShare] = useState('share' in navigator);

  function share() {
    shareInvite(code).catch((error) => {
      // Closing the sheet is no failure. After a real one, the link is offered to copy.
      if (error.name !== 'AbortError') setCanShare(false);
    });
  }

  return (
    <div class="invite" data-can-share={canShare}>
      <CopyField
        label="Invite link"
        text={link}
        verb="Copy link"
        copied="Copied. Send it to a friend."
      />
      {canShare && (
        <button type="button" class="button" onClick={share}>
          Share
        </button>
      )}
      <DialogButton label="QR code" title={`Room ${code}`} class="button" size="narrow">
        <QrCode link={link} />
      </DialogButton>
    </div>
  );
}
