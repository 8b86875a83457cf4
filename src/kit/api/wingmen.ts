/** No real id holds an I. */
const ID_PREFIX = 'WINGMAN';
const CALL_SIGNS = ['Alfa', 'Bravo', 'Charlie', 'Delta'];

export const wingmanId = (seat: number): string => ID_PREFIX + seat;

/** A wingman has no profile, and cannot be befriended. */
export const isWingmanId = (pilotId: string): boolean => pilotId.startsWith(ID_PREFIX);

export const wingmanName = (pilotId: string): string =>
  `Wingman ${CALL_SIGNS[Number(pilotId.slice(ID_PREFIX.length)) - 1] ?? ''}`.trim();
