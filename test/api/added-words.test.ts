import { expect, test } from 'vitest';
import { hasAddedWord } from '../../src/kit/api/text/added-words.ts';
import { foldTyped } from '../../src/kit/api/text/fold.ts';
import { splitWordList } from '../../src/kit/api/text/word-lists.ts';

test('a pasted list comes apart at whatever separated it, and a phrase stays whole', () => {
  const words = splitWordList('a;b\r\nc\td， e、f؛g,\n\nbad wolf\n').map((word) => word.trim());
  expect(words).toEqual([...'abcdefg', 'bad wolf']);
});

test.each([
  [
    'culo',
    [
      'CULO',
      'Cúlo',
      'ｃｕｌｏ',
      'c u l o',
      'el_culo99',
      'ElGranCulo',
      'cu\u200Blo',
      '小culo小',
      '𝐂𝐔𝐋𝐎',
    ],
    ['Ridiculous', 'culos', 'Báculo'],
  ],
  [' “Scheiße” ', ['SCHEISSE', 'scheiẞe!'], ['Scheibe']],
  ['bad wolf', ['Bad-Wolf', 'BadWolf', 'badwolf'], ['Bad Wolfram', 'Sinbad Wolf']],
  ['bad-wolf', ['Bad-Wolf', 'Bad Wolf', 'bad_wolf', 'badwolf'], ['Bad Wolfram', 'Wolf']],
  ['дурак', ['ДУРАК', 'ты дура́к'], ['Дураков']],
  ['μαλάκας', ['ΜΑΛΑΚΑΣ'], ['Μαλακασιώτης']],
  ['salak', ['SALAK'], ['Salakov']],
  ['sıçmak', ['SIÇMAK', 'SİÇMAK', 'sicmak'], []],
  ['ばか', ['バカ', 'ﾊﾞｶ', 'おおばかもの'], ['はか']],
  ['笨蛋', ['大笨蛋啊', '笨 蛋', '笨·蛋'], ['笨鸟', '鸡蛋']],
  ['ควาย', ['ไอ้ควายโง่'], ['ความ']],
  ['바보', ['바보야'], ['바봉']],
  ['كلب', ['يا كَلْب', 'كـلب'], ['كلبش']],
  ['गधा', ['तू गधा है'], ['गध', 'गधाराम']],
  ['88', ['Ace88', '８８'], ['Ace1988']],
  ['🖕', ['Hi🖕🏽'], ['Hi👋']],
  ['a.*b', ['a.*b'], ['aXb', 'ab']],
  ['(', ['Ada :('], ['Ada']],
])('the word %s', (word, refused, allowed) => {
  const caught = (name) => hasAddedWord(name, [foldTyped(word)]);
  expect([...refused, ...allowed].filter(caught)).toEqual(refused);
});
