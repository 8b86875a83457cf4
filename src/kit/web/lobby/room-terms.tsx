import { describePicks } from '../../game/options.ts';
import { modeName, page, RANKED_PERCENT } from '../game/page.ts';
import { t } from '../game/wording.ts';
import { isHost, type RoomProps, wingmenIn } from '../members/room-props.ts';
import { DialogButton, LoadingContents } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { whyUnranked } from './ranking.ts';

const RoomSettings = lazy(() => import('./room-settings.tsx'), LoadingContents);

/** The next match's mode, options and speed, and whether it is ranked. */
export function Terms({ room, view, lead }: RoomProps & { lead?: string }) {
  const wingmen = wingmenIn(room).length;
  const causes = [
    room.speedPercent !== RANKED_PERCENT && `not at ${RANKED_PERCENT}% speed`,
    wingmen > 0
      ? t('bots are playing')
      : room.seats.some(({ bot }) => bot) && `a bot is ${t('playing')}`,
  ].filter((cause) => cause !== false);
  const ranking = view.challenge?.ranking;
  const ranked = ranking ? ranking === 'ranked' : (view.details?.ranked ?? causes.length === 0);
  const why = ranking && ranking !== 'ranked' ? whyUnranked(ranking) : causes.join(', and ');
  const terms = [
    modeName(room.mode),
    ...describePicks(page.game, room.mode, view.options),
    ranking && room.speedPercent === RANKED_PERCENT ? 'Same seed' : `${room.speedPercent}% speed`,
  ];
  return (
    <p aria-live="polite">
      {lead}
      {terms.join(' · ')}
      <small data-ranked={ranked}>
        {ranked
          ? `Ranked${ranking ? ', with limited pauses' : ''}`
          : `Unranked${why && `: ${why}`}`}
      </small>
    </p>
  );
}

/** What the host has chosen, for all to read, and the host's way to change it. */
export function RoomTerms(props: RoomProps) {
  return (
    <div class="terms">
      {isHost(props) && (
        <DialogButton label="Room settings" size="narrow" exit="Done">
          <RoomSettings {...props} />
        </DialogButton>
      )}
      <Terms {...props} />
    </div>
  );
}
