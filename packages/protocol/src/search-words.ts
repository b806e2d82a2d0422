// How text is folded and split for a search.

// Marks that writers leave out: accents, Hebrew points, and Arabic vowels, hamza and tatweel. Japanese
// voicing marks and Indic vowel signs make another letter, so they stay.
const OPTIONAL_MARKS =
  /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]|\u0640|\p{Cf}/gu;

// Letters that Unicode does not take apart, but that people type as these.
const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  '\u0671': '\u0627', // alef wasla
  '\u0649': '\u064a', // alef maksura
};
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

/** Removes case, accents and width, so that texts compare as a reader would expect. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
}

/** Japanese and Chinese names are typed with or without the space or dot between their parts. */
const GAP_IN_NAME = /(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー])[ ・·](?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])/gu;

/** The form of a text in which the words of a search are looked for. */
export function searchText(text: string): string {
  return fold(text).replace(GAP_IN_NAME, '').replace(/['’]/g, '');
}

/** True for a sort name like "barco, El" beside "El barco": the same words in another order. */
export function isRearranged(text: string, original: string): boolean {
  const [words, originals] = [searchWords(text), searchWords(original)];
  return words.join() !== originals.join() && words.sort().join() === originals.sort().join();
}

/** The folded words that a book must all contain. Punctuation parts them, unless there is nothing else. */
export function searchWords(search: string): string[] {
  const folded = fold(search);
  return [...new Set(folded.match(/[^\s\p{P}]+/gu) ?? folded.match(/\S+/g))];
}
