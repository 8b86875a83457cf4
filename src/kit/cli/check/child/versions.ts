// Plays each version of a defined game.
import type { GameDefinition } from '../../../define/definition.ts';
import { inputLayout } from '../../../define/input.ts';
import type { MatchState } from '../../../define/state.ts';
import { toHostedGame } from '../../../define/to-hosted-game.ts';
import { versionsOf } from '../../../game/options.ts';
import { instantiate, loadFault, Places } from '../../game-file/script.ts';
import { Fault } from '../play/fault.ts';
import { Guard } from '../play/guard.ts';
import { playMatches } from '../play/index.ts';
import { findFlaw, isSameData } from '../play/plain-data.ts';
import type { Subject } from '../play/subject.ts';
import type { Job, Outcome } from './job.ts';
import { strict } from './strict.ts';

/** The part of the usual time that all the older versions get between them. */
const PREVIOUS_SHARE = 0.5;

function inputsOf({ input }: GameDefinition): Pick<Subject, 'axes' | 'extremeKeys'> {
  const layout = inputLayout(input);
  return {
    axes: Object.fromEntries(layout.axes.map(({ name, steps }) => [name, steps])),
    extremeKeys: (random) =>
      layout.pack(
        Object.fromEntries([
          ...layout.axes.map(({ name }) => [name, Math.floor(random() * 3) - 1]),
          ...layout.buttons.map(({ name }) => [name, random() < 0.5]),
        ]),
      ),
  };
}

export async function playVersions(job: Job, progress: Int32Array): Promise<Outcome> {
  const { script } = job;
  const places = new Places(script);
  const guard = new Guard(script.name, (stack) => places.inStack(stack), progress);
  guard.watch();
  const load = (skew: boolean) =>
    guard.load(skew, () =>
      instantiate(script).then(versionsOf, (error) => {
        throw new Fault(loadFault(script, error));
      }),
    );
  const warnings = new Set<string>();
  const host = (version: GameDefinition) =>
    toHostedGame(strict(version, (warning) => warnings.add(warning)));

  const versions = await load(false);
  const reports = [];
  for (const [index, version] of versions.entries()) {
    const subject: Subject<MatchState> = {
      ...inputsOf(version),
      game: host(version),
      guard,
      fresh: async (skew) => host((await load(skew))[index] ?? version),
      dataOf: (state) => state.world,
      isSame: isSameData,
      flawIn: (state) => findFlaw(state.world, 'world'),
    };
    const share = index === 0 ? 1 : PREVIOUS_SHARE / (versions.length - 1);
    reports.push(await playMatches(subject, job, share));
  }
  return {
    faults: reports.flatMap((report) => report.faults),
    warnings: [...reports.flatMap((report) => report.warnings), ...warnings],
    played: reports.flatMap((report) => report.played),
    views: versions.flatMap(({ view }) => view ?? []),
  };
}
