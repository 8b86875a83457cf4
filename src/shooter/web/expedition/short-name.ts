/** A sector's name where there is little room. */
export const shortName = (name: string): string => name.replace(/^The /, '');
