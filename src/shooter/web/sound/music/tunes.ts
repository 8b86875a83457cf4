// Each bar is its chord and its melody, as `readBar` reads them.

export const MENU_A = [
  'D | F#5:6 E5:2 D5:4 A4:4',
  'Bm | B4:6 D5:2 F#5:8',
  'G | G5:6 F#5:2 D5:4 B4:4',
  'A | E5:12 -:4',
  'D | F#5:6 E5:2 D5:4 A4:4',
  'Bm | B4:6 D5:2 F#5:4 A5:4',
  'G | B5:6 A5:2 G5:4 D5:4',
  'A | E5:6 F#5:2 E5:4 -:4',
];

export const MENU_B = [
  'Em | G5:3 F#5:3 E5:2 B5:8',
  'F#m | A5:3 G5:3 F#5:2 C#5:8',
  'G | D5:3 E5:3 G5:2 B5:4 A5:4',
  'D | F#5:12 -:4',
  'Em | G5:3 F#5:3 E5:2 B5:8',
  'F#m | A5:3 B5:3 C#6:2 A5:8',
  'G | D6:6 B5:2 G5:4 B5:4',
  'A | A5:8 E5:4 C#5:4',
];

export const FIRST_A = [
  'Am | A4:3 E5:3 A5:4 G5:2 E5:2 G5:2',
  'F | A5:6 F5:2 C5:6 -:2',
  'G | G4:3 D5:3 G5:4 F5:2 D5:2 F5:2',
  'Em | E5:6 G5:2 B4:6 -:2',
  'Am | A4:3 E5:3 A5:4 G5:2 E5:2 G5:2',
  'F | A5:6 B5:2 C6:4 A5:4',
  'G | B5:3 G5:3 D5:2 G5:3 A5:3 B5:2',
  'Am | A5:12 -:4',
];

export const FIRST_B = [
  'F | C6:8 A5:4 F5:4',
  'G | B5:6 C6:2 D6:4 B5:4',
  'Em | G5:8 E5:4 G5:4',
  'Am | C6:6 B5:2 A5:8',
  'Dm | F5:3 A5:3 D6:6 C6:2 A5:2',
  'F | F5:3 A5:3 C6:6 B5:2 A5:2',
  'G | B5:8 G5:4 D5:4',
  'E | E5:2 E5:2 -:2 G#5:2 B5:4 G#5:4',
];

export const SECOND_A = [
  'Dm | D5:2 -:1 D5:1 F5:2 A5:4 G5:2 F5:2 G5:2',
  'G | B5:3 G5:3 D5:6 -:4',
  'Dm | D5:2 -:1 D5:1 F5:2 A5:4 G5:2 F5:2 E5:2',
  'C | E5:3 C5:3 G4:6 -:4',
  'Dm | D5:2 -:1 D5:1 F5:2 A5:4 G5:2 F5:2 G5:2',
  'G | B5:3 G5:3 D6:6 C6:2 B5:2',
  'Am | A5:3 E5:3 C5:2 E5:2 G5:2 F5:2 E5:2',
  'Dm | D5:10 -:6',
];

export const SECOND_B = [
  'F | A5:10 G5:2 A5:2 C6:2',
  'C | G5:10 F5:2 E5:2 C5:2',
  'G | D5:6 G5:6 B5:4',
  'Dm | A5:12 -:4',
  'F | A5:10 G5:2 A5:2 C6:2',
  'C | E6:6 D6:2 C6:4 G5:4',
  'G | B5:6 D6:6 B5:4',
  'Am | A5:6 E5:6 C5:4',
];

export const THIRD_A = [
  'Cm | G5:4 C5:2 D5:2 Eb5:2 G5:2 C6:4',
  'Bb | Bb5:3 F5:3 D5:2 F5:6 -:2',
  'Ab | Eb5:4 Ab4:2 Bb4:2 C5:2 Eb5:2 Ab5:4',
  'G | G5:3 D5:3 B4:2 D5:6 -:2',
  'Cm | G5:4 C5:2 D5:2 Eb5:2 G5:2 C6:4',
  'Bb | D6:3 Bb5:3 F5:2 Bb5:4 D6:4',
  'Ab | Eb6:3 D6:3 C6:2 Ab5:4 C6:4',
  'G | B5:8 G5:4 -:4',
];

export const THIRD_B = [
  'Fm | Ab5:6 G5:2 F5:4 C6:4',
  'Bb | Bb5:12 Ab5:2 F5:2',
  'Eb | G5:6 F5:2 Eb5:4 Bb5:4',
  'Ab | Ab5:12 G5:2 Eb5:2',
  'Fm | F5:4 Ab5:4 C6:4 D6:4',
  'Cm | Eb6:6 D6:2 C6:4 G5:4',
  'Ab | Ab5:3 C6:3 Eb6:6 C6:4',
  'G | D6:4 B5:4 G5:2 F5:2 Eb5:2 D5:2',
];

export const BOSS_A = [
  'Em | E5:2 E5:1 F5:2 E5:1 B4:2 E5:2 G5:2 F5:2 E5:2',
  'F | F5:3 C5:3 A4:2 C5:2 F5:4 -:2',
  'Em | E5:2 E5:1 F5:2 E5:1 B4:2 E5:2 G5:2 A5:2 B5:2',
  'F | C6:3 A5:3 F5:2 A5:2 F5:4 -:2',
  'Em | E5:2 E5:1 F5:2 E5:1 B4:2 E5:2 G5:2 F5:2 E5:2',
  'Dm | D5:3 F5:3 A5:2 D6:4 A5:4',
  'F | C6:2 B5:2 A5:2 F5:2 A5:2 G5:2 F5:2 D5:2',
  'Em | E5:3 E5:3 E5:6 -:4',
];

export const BOSS_B = [
  'Am | A5:8 C6:4 B5:2 A5:2',
  'Em | B5:8 G5:4 E5:4',
  'F | A5:8 C6:4 B5:2 A5:2',
  'Em | B5:12 -:4',
  'Am | C6:8 E6:4 D6:2 C6:2',
  'Dm | D6:8 A5:4 F5:4',
  'F | F5:3 A5:3 C6:2 F5:3 A5:3 C6:2',
  'E | B5:3 G#5:3 E5:2 F5:2 E5:2 F5:2 G#5:2',
];

export const GAME_OVER = [
  'Dm | A5:3 F5:3 D5:2 F5:4 D5:4',
  'E | E5:4 D5:4 B4:4 G#4:4',
  'Am | A4:12 -:4',
];
