/** In the order of the skins. It imports nothing, so that the lobby can show it without the rules. */
export const HULL_WORDS = {
  dart: { name: 'Dart', strength: 'Wide twin gun', cost: 'Slow cannon' },
  kestrel: { name: 'Kestrel', strength: 'Fastest ship', cost: 'Thin armour' },
  trident: { name: 'Trident', strength: 'Three-way gun', cost: 'Short range' },
  manta: { name: 'Manta', strength: 'Homing shots', cost: 'Light damage' },
  bulwark: { name: 'Bulwark', strength: 'Thick armour', cost: 'Slowest ship' },
  halo: { name: 'Halo', strength: 'Huge, strong pod', cost: 'Weak gun' },
} as const;
