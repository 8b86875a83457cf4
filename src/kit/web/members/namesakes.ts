// Names are not unique, so pilots who share one are shown with the start of their id.

import { isWingmanId } from '../../api/wingmen.ts';
import type { RoomView } from '../../client/index.ts';
import type { Person } from './room-props.ts';

const TAG_LENGTH = 4;
const TAGS = /(\s*#\w+)+$/;
/** Cyrillic and Greek letters and digits, each above the Latin letter that it passes for. */
const LOOKALIKES = 'авекмнорстухѕіјαβεζηικμνορτυχ01i';
const PASSES_FOR = 'abekmhopctyxsljabezhlkmnoptyxoll';

/** The same for names that a reader could take for each other, or for a tagged one. */
function skeleton(name: string): string {
  const letters = [...name.normalize('NFKC').replace(TAGS, '').toLowerCase()];
  return letters.map((letter) => PASSES_FOR[LOOKALIKES.indexOf(letter)] ?? letter).join('');
}

/** Gives a function that tags the name of anyone who has a namesake among `people`. */
export function namesakeTagger(people: readonly Person[]) {
  const idsByName = new Map<string, Set<string>>();
  for (const { pilotId, name } of people) {
    const key = skeleton(name);
    idsByName.set(key, (idsByName.get(key) ?? new Set<string>()).add(pilotId));
  }
  return <Named extends Person>(person: Named): Named => {
    const { pilotId, name } = person;
    const others = [...(idsByName.get(skeleton(name)) ?? [])].filter((id) => id !== pilotId);
    if (others.length === 0 || isWingmanId(pilotId)) return person;
    const start = pilotId.slice(0, TAG_LENGTH);
    const tag = others.some((id) => id.startsWith(start)) ? pilotId : start;
    return { ...person, name: `${name} #${tag}` };
  };
}

/** The view as every screen shows it: no two pilots in it have the same name. */
export function withDistinctNames(view: RoomView): RoomView {
  const { room, details, results, chat } = view;
  const lists = [room?.seats, room?.gallery, details?.departed, results?.runs, chat];
  const tag = namesakeTagger(lists.flatMap((list): readonly Person[] => list ?? []));
  return {
    ...view,
    room: room && { ...room, seats: room.seats.map(tag), gallery: room.gallery.map(tag) },
    details: details && { ...details, departed: details.departed.map(tag) },
    results: results && { ...results, runs: results.runs.map(tag) },
    chat: chat.map(tag),
  };
}
