/** No real id holds an I. */
const ID_PREFIX = 'WINGMAN';
const CALL_SIGNS =
  'Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike November Oscar Papa'.split(
    ' ',
  );

export const wingmanId = (seat: number): string => ID_PREFIX + seat.toString(36).toUpperCase();

/** A wingman has no profile, and cannot be befriended. */
export const isWingmanId = (pilotId: string): boolean => pilotId.startsWith(ID_PREFIX);

export const wingmanName = (pilotId: string, title = 'Bot'): string =>
  `${title} ${CALL_SIGNS[Number.parseInt(pilotId.slice(ID_PREFIX.length), 36) - 1] ?? ''}`.trim();
