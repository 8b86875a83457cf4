import { ReloadButton } from '../screen/message-page.tsx';

/** Why there is no picture. It goes in the stage's overlay. */
export function PlayfieldFailure({ reason }: { reason: string }) {
  return (
    <div class="message panel">
      <p class="failure">{reason}</p>
      <ReloadButton />
    </div>
  );
}
