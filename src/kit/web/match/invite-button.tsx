import { useEffect, useState } from 'preact/hooks';
import { device } from '../input/device.ts';
import { inviteLink, shareInvite } from '../lobby/invite.tsx';

const COPIED_MS = 2500;

/** One tap shares the invite link on a phone, and copies it elsewhere. The menu has the other ways. */
export function InviteButton({ code, onMenu }: { code: string; onMenu(): void }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function invite() {
    try {
      if (device.get() === 'touch' && 'share' in navigator) {
        // The sheet covers the field, so the menu asks for a pause.
        onMenu();
        await shareInvite(code);
      } else {
        await navigator.clipboard.writeText(inviteLink(code));
        setCopied(true);
      }
    } catch {
      // Plain HTTP, as on a home network, has no clipboard.
      onMenu();
    }
  }

  return (
    <button
      type="button"
      class="hud-invite"
      tabIndex={-1}
      // With the focus, it would be pressed again by the key that fires.
      onMouseDown={(event) => event.preventDefault()}
      onClick={invite}
    >
      <span class="caption" aria-live="polite">
        {copied ? 'Copied' : 'Invite'}
      </span>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path
          d={
            copied
              ? 'M4 13l5 5L20 6'
              : 'M5 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2 21c0-9 14-9 14 0M19 7v7M15.5 10.5h7'
          }
        />
      </svg>
    </button>
  );
}
