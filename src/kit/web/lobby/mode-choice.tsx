import './mode-choice.css';
import { hasMode, leadingMode } from '../../game/game.ts';
import { modeName, page } from '../game/page.ts';
import { isHost, type RoomProps } from '../members/room-props.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { OptionChoices } from '../ui/forms/option-choices.tsx';

/** A game with one mode keeps its options in the room's settings. */
export const offersModes = ({ room, view }: RoomProps): boolean =>
  !view.challenge && hasMode(page.game, room.mode) && Object.keys(page.game.modes).length > 1;

function card(mode: string) {
  const { icon, description } = page.modes?.[mode] ?? {};
  return (
    <>
      {icon && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={icon} />
        </svg>
      )}
      <b>{modeName(mode)}</b>
      {description && <small class="mode-text"> {description}</small>}
    </>
  );
}

/** The modes as cards, and the chosen one's options. Everyone sees them, and the host picks. */
export function ModeChoice(props: RoomProps) {
  const { client, view, room } = props;
  const modes = [...new Set([leadingMode(page.game), ...Object.keys(page.game.modes)])];
  const hosting = isHost(props);
  return (
    <fieldset class="modes" disabled={!hosting}>
      <div class="mode-cards">
        <Choice
          legend={hosting ? 'Mode' : 'Mode, which the host picks'}
          options={modes}
          value={room.mode}
          label={card}
          onChange={(mode) => client.send({ type: 'SetRoomMode', payload: { mode } })}
        />
        <small>{page.modes?.[room.mode]?.description}</small>
      </div>
      <OptionChoices
        mode={room.mode}
        values={view.options}
        onChange={(pick) => client.setOptions(pick)}
      />
    </fieldset>
  );
}
