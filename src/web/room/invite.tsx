import { invitePath } from '../../api/codes.ts';
import { CopyField } from '../ui/copy-field.tsx';

export function Invite({ code }: { code: string }) {
  const link = location.origin + invitePath(code);
  return (
    <CopyField
      label="Invite link"
      text={link}
      verb="Copy link"
      copied="Copied. Send it to a friend."
    />
  );
}
