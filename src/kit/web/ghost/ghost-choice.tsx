import './ghost-choice.css';
import { pilotsIn } from '../../api/leaderboard.ts';
import { t } from '../game/wording.ts';
import { nameInSentence, type RoomProps } from '../members/room-props.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { formatNumber } from '../ui/format.ts';
import { Choice } from '../ui/forms/choice.tsx';
import { type Candidate, keyOf } from './candidates.ts';
import { type LoadedGhost, useRoomGhost } from './use-room-ghost.ts';

const TITLES: Record<Candidate['kind'], string> = {
  none: 'None',
  link: 'To beat',
  own: 'Your best',
  leader: 'Leader',
  friend: 'Friend',
};

function Label({ kind, entry }: Candidate) {
  if (!entry) return <span>{TITLES[kind]}</span>;
  const names = pilotsIn(entry).map(({ name }) => name);
  return (
    <>
      <span>
        {TITLES[kind]}
        {kind !== 'own' && (
          <>
            : <bdi>{names.join(', ')}</bdi>
          </>
        )}
      </span>
      <small>{entry.hasReplay ? formatNumber(entry.score) : 'No replay'}</small>
    </>
  );
}

function describe({ replay, crew, run }: LoadedGhost): string {
  const name = nameInSentence(crew[run] ?? { name: '' });
  const score = formatNumber(replay.crew[run]?.score ?? 0);
  return `${t('You play against the ghost of')} ${name}, who scored ${score}.`;
}

/** For the lobby of a room with a fixed seed. Each person picks their own. */
export default function GhostChoice(props: RoomProps) {
  const { candidates, chosen, choose, loading, ghost, note, unlisted, retry } = useRoomGhost(props);
  const byKey = new Map(candidates.map((each) => [keyOf(each.pick), each]));
  const nobody = candidates.length === 1;
  const otherwise = nobody ? 'No ghost yet: the first ranked run makes one.' : 'No ghost.';
  const status = loading ? 'Fetching the ghost…' : note || (ghost ? describe(ghost) : otherwise);

  const said = (
    <span role="status" class="ghost-status" data-refused={!loading && note !== ''}>
      {unlisted && t('The player in the link has no run on this board. ')}
      {status}
    </span>
  );

  return (
    <div class="ghost-line">
      {said}
      {!loading && note && (
        <button type="button" class="link" onClick={retry}>
          Try again
        </button>
      )}
      {!nobody && (
        <DialogButton label="Change ghost" class="link" size="narrow" exit="Done">
          <div class="ghost-choice">
            <Choice
              legend="Ghost"
              options={[...byKey.keys()]}
              value={chosen ? keyOf(chosen.pick) : ''}
              label={(key) => {
                const candidate = byKey.get(key);
                return candidate && <Label {...candidate} />;
              }}
              onChange={(key) => choose(byKey.get(key)?.pick ?? 'none')}
            />
            <p>{said} Only you see your ghost.</p>
          </div>
        </DialogButton>
      )}
    </div>
  );
}
