const XBOX = { fire: 'A', force: 'B', charge: 'X', weapon: ['LB', 'RB'] };
const PLAYSTATION = { fire: '✕', force: '○', charge: '□', weapon: ['L1', 'R1'] };
const NINTENDO = { fire: 'B', force: 'A', charge: 'Y', weapon: ['L', 'R'] };

/** What is printed on a pad's buttons, going by the USB vendor or the name in its id. */
export function padLabels(id: string) {
  if (/054c|dualshock|dualsense/i.test(id)) return PLAYSTATION;
  return /057e|joy-con|pro controller/i.test(id) ? NINTENDO : XBOX;
}
