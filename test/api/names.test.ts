import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOffensive } from '../../src/kit/api/text/name-filter.ts';
import { cleanName, nameProblem, newGuestName } from '../../src/kit/api/text/names.ts';

test.each([
  'Zoë O’Brien',
  'Nguyễn Thị Ánh',
  '山田 太郎',
  '葛\u{E0100}城',
  'علی\u200Cرضا',
  'श्रीलक्ष्मी',
  'น้ำผึ้ง',
  'ကျော့်မြှော်',
  'അര്\u200Dജുന്\u200D',
  'ᾌδης',
  'Ọ̀ṣun',
  'שִׁמְעוֹן',
  'مُحَمَّد',
  'བསྒྲུབས',
  '👨‍👩‍👧‍👦 🏳️‍🌈',
  '👩🏽‍🚀 ❤️‍🔥 1️⃣',
  '🏴󠁧󠁢󠁷󠁬󠁳󠁿',
  '<b>Ace</b> & "co"',
])('the name %s is kept as it is', (name) => {
  expect(cleanName(name)).toBe(name);
  expect(nameProblem(name)).toBeNull();
});

test.each([
  ['odd spacing', '\tAda \u00A0\n Byron ', 'Ada Byron'],
  ['a separate accent', 'Zoe\u0308', 'Zoë'],
  ['direction changes', '\u202EAda\u2066', 'Ada'],
  ['invisible characters', 'A\u200Bd\u200D\u00ADa\uFE0F\u0000\u{E0041}', 'Ada'],
  ["a terminal's colours", '\u001B[1;32mAda\u001B(B\u001B[m [32m]', 'Ada [32m]'],
  ["a terminal's link", '\u001B]8;;https://a.example\u0007Ada\u001B]8;;\u0007', 'Ada'],
  ['half a character', 'Ada\uD83D', 'Ada'],
  ['a tower of marks', `x${'\u0310'.repeat(40)}`, 'x'],
  ['Zalgo', 'Z\u0351\u036B\u0343a\u0300\u0316\u0353\u0489l\u0334\u0321\u035Bgo', 'Zalgo'],
  ['a Thai tower', `ก${'\u0E47'.repeat(20)}`, 'ก\u0E47'],
])('a name is cleaned of %s', (_, typed, clean) => {
  expect(cleanName(typed)).toBe(clean);
});

test.each(['', '   ', '\u3164', '\u2800\u200B', '\u0301'])('%j is refused as empty', (typed) => {
  expect(nameProblem(cleanName(typed))).toMatch(/visible character/);
});

test('a name may have 24 characters as people count them, within 96 bytes', () => {
  expect(nameProblem('🚀'.repeat(24))).toBeNull();
  expect(nameProblem('q\u0308'.repeat(24))).toBeNull();
  expect(nameProblem('a'.repeat(25))).toMatch(/24 characters/);
  expect(nameProblem('👩🏽‍🚀'.repeat(7))).toMatch(/96 bytes/);
});

test('a clean name is well formed and has no control or direction character', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (typed) => {
    expect(cleanName(typed)).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]|^\s|\s$/u);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('there are 1,024 guest names, and a pilot could have chosen any of them', () => {
  const names = new Set<string>();
  for (let pair = 0; pair < 1024; pair++) {
    const draws = [pair % 32, pair >> 5];
    names.add(newGuestName(() => draws.pop()));
  }
  expect(names.size).toBe(1024);
  expect([...names].filter((name) => nameProblem(name) || isOffensive(name))).toEqual([]);
});

test('a name in the wrong encoding is refused', () => {
  expect(nameProblem(cleanName('Zo\uFFFD'))).toMatch(/UTF-8/);
});

const list = (names) => names.trim().split(/,\s+/);

const ABUSE = list(`
  sh1t, xXfuuuckXx, BigShitPilot, bitches, piss_99, fuck you, motherfucker, f u c k, F.U.C.K,
  ｆｕｃｋ, 𝐟𝐮𝐜𝐤, fück, asshole, arsehole, dumbass, dickhead, Dick Head, shithead, bullshit,
  cocksucker, suck my dick, wanker, cunt, cunts, faggot, nigger, n1gger, nigga, retard, retarded,
  whore, sluts, twat, b!tch, rapist, big_tits, blowjob, dildo, penis`);

const INNOCENT = list(`
  Scunthorpe, Penistone, Clitheroe, Lightwater, Sussex, Essex, Middlesex, Arsenal, Cockburn, Hancock,
  Hitchcock, Babcock, Peacock, Cockerell, Woodcock, Dick, Dick Van Dyke, Dickens, Dickinson, Dickson,
  Cummings, Cumberbatch, Fagan, Hooker, Titus, Titania, Cassandra, Bassett, Glasscock, Sexton, Draper,
  Pissarro, Prickett, Butts, Fanny, Willy, Gaylord, Assassin, Therapist, Grape, Cocktail, Analyst,
  Assunção, Conceição, Analía, Analisa, Ana Lucía, Kike, Del Negro, Montenegro, Negrón, Concepción,
  Cumbia, Assunta, Cassano, Bassi, Titi, Bitencourt, Fagundes, Fagner, Cunha, Anaïs, Janus, Sassoon,
  Fuchs, Assmann, Wankel, Dickmann, Kuntz, Fagerström, Slutsky, Pissis, Anastasia, Anuschka, Titov,
  Fukuda, Fukushima, Fukuoka, Fukuyama, Fukumoto, Yamashita, Matsushita, Kinoshita, Takeshita,
  Shitara, Yoshito, Shiitake, Phuc, Phúc, Nguyen Van Phuc, Phuoc, Bich, Ngọc Bích, Dung, Phuket,
  Wong Fuk Wing, Shi Ting, Wang, Dong, Suk, Porn, Pornchai, Supaporn, Kittiporn, Shital, Kshitij,
  Harshit, Akshit, Dikshit, Ashit, Ishita, Anusha, Anushka, Sukhdeep, Hardik, Assad, Hassan, Nasser,
  Abeed, Abo Bakr, Nigar, Nigel, Niger, Nigeria, Shittu, Assefa, Titilayo, Anıl, Ufuk, Cumhur, Cuma,
  Semenov, Semenya, Анастасия, Никита, Ελένη, محمد, שרה, 山田, 김민수, สมพร, J. R. R. T.`);

test('abuse is refused, also in disguise', () => {
  expect(ABUSE.filter((name) => !isOffensive(name))).toEqual([]);
});

test('real names that hold a rude word are accepted', () => {
  expect(INNOCENT.filter(isOffensive)).toEqual([]);
});
