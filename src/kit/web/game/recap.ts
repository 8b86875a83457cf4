import type { ComponentChildren } from 'preact';
import type { Payload } from '../../protocol/index.ts';

type Results = Payload<'MatchResults'>;

/** What a game is given to show in place of the list of runs, for a match with a MatchRecap. */
export interface RecapProps<Recap = Payload<'MatchRecap'>, R extends Results = Results> {
  recap: Recap;
  results: R;
  /** A pilot's name with its tags and actions, over what they stood out for. */
  nameplate(
    run: Results['runs'][number],
    distinction?: { title: string; reason: string },
  ): ComponentChildren;
}
