import '../members/hosting.css';
import { page } from '../game/page.ts';
import { t } from '../game/wording.ts';
import type { RoomProps } from '../members/room-props.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { OptionChoices } from '../ui/forms/option-choices.tsx';
import { offersModes } from './mode-choice.tsx';
import { Speed } from './speed.tsx';

const ACCESS = ['Private', 'Public'];

export default function RoomSettings(props: RoomProps) {
  const { client, view, room } = props;
  return (
    <div class="room-settings">
      <div>
        <Choice
          legend="Who can join"
          options={ACCESS}
          value={room.public ? 'Public' : 'Private'}
          label={String}
          onChange={(access) =>
            client.send({ type: 'SetRoomAccess', payload: { public: access === 'Public' } })
          }
        />
        <small>
          {room.public
            ? 'Anyone, from the home page or by quick join.'
            : 'Only those who have the link or the code.'}
        </small>
      </div>
      {!offersModes(props) && !view.challenge && (
        <OptionChoices
          mode={room.mode}
          values={view.options}
          onChange={(pick) => client.setOptions(pick)}
        />
      )}
      {page.hasBots && page.game.seats > 1 && (
        <div>
          <Choice
            legend={t('Bots')}
            options={[...Array(page.game.seats).keys()]}
            value={room.wingmen}
            label={(count) => count || 'None'}
            onChange={(count) => client.send({ type: 'SetWingmen', payload: { count } })}
          />
          <small>
            Bots {t('that play empty seats until a player comes.')} A match with one is unranked.
          </small>
        </div>
      )}
      {!view.challenge && <Speed {...props} />}
    </div>
  );
}
