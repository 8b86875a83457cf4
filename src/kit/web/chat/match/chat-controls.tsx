import './chat-controls.css';
import { PINGS } from '../../../api/text/chat.ts';
import { page } from '../../game/page.ts';
import { device } from '../../input/device.ts';
import { PAD_PINGS } from '../../input/pad-layout.ts';
import { useBindings } from '../../state/bindings.ts';
import { shortcutOf } from './shortcuts.ts';

interface ChatControlsProps {
  /** A spectator has no place on the field to ping from. */
  seated: boolean;
  onChat(): void;
  onPing(kind: number): void;
}

function TouchStrip({ seated, onChat, onPing }: ChatControlsProps) {
  return (
    <div class="talk-strip">
      {(seated ? PINGS : []).map((words, kind) => (
        <button
          key={words}
          type="button"
          // A second finger makes no click, and the first is on the stick.
          onPointerDown={() => onPing(kind)}
          // A screen reader or a keyboard makes only the click.
          onClick={({ detail }) => detail === 0 && onPing(kind)}
        >
          {words}
        </button>
      ))}
      <button type="button" class="talk-open" onClick={onChat}>
        Chat
      </button>
    </div>
  );
}

/** Buttons on a touch screen. Elsewhere a reminder of the keys, which fades once play is under way. */
export function ChatControls(props: ChatControlsProps) {
  const using = device.useValue();
  const bindings = useBindings();
  if (using === 'touch') return <TouchStrip {...props} />;

  const pad = using === 'gamepad';
  // A game that reads the right stick leaves a pad only the pings that are on buttons.
  const reaches = (kind: number) => !(pad && page.analog?.right && PAD_PINGS[kind]?.axis);
  const keyFor = (kind: number) =>
    shortcutOf(bindings, `Digit${kind + 1}`) === kind ? kind + 1 : `Num ${kind + 1}`;
  return (
    <p key={using} class="talk-keys" aria-hidden="true">
      {pad && props.seated && !page.analog?.right && <span>Right stick</span>}
      {!pad && (
        <span>
          <kbd>{shortcutOf(bindings, 'KeyT') ? 'T' : 'Enter'}</kbd> Chat
        </span>
      )}
      {(props.seated ? PINGS : []).map(
        (words, kind) =>
          reaches(kind) && (
            <span key={words}>
              <kbd>{pad ? PAD_PINGS[kind]?.label : keyFor(kind)}</kbd> {words}
            </span>
          ),
      )}
    </p>
  );
}
