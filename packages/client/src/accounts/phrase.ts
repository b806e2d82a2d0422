import { RainforestError } from '@rainforest/protocol/errors';
import { entropyToMnemonic, mnemonicToEntropy, validateMnemonic } from '@scure/bip39';
import { wordlist } from '@scure/bip39/wordlists/english.js';

const WORD_COUNT = 24;

export function phraseOf(seed: Uint8Array): string {
  return entropyToMnemonic(seed, wordlist);
}

const KNOWN = new Set(wordlist);

function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** The recovery file and the printed card have other text around the phrase. */
function phraseWithin(text: string): string[] {
  const words = wordsIn(text);
  if (words.length <= WORD_COUNT || words.every((word) => KNOWN.has(word))) return words;
  // From the end, since the word before the phrase can be of the list, such as a month, and the one after it is not.
  for (let start = words.length - 1, run = 0; start >= 0; start--) {
    run = KNOWN.has(words[start] ?? '') ? run + 1 : 0;
    if (run === WORD_COUNT) return words.slice(start, start + WORD_COUNT);
  }
  // A misspelt word breaks the run, and its line lets the error say which.
  const lines = text.split('\n').map(wordsIn);
  return lines.findLast(({ length }) => length === WORD_COUNT) ?? words;
}

/** Takes a phrase as people keep it: in any letter case, numbered, with commas, or in its file. No error quotes a word. */
export function seedOf(phrase: string): Uint8Array {
  const words = phraseWithin(phrase);
  if (words.length !== WORD_COUNT) {
    throw new RainforestError('BAD_INPUT', `A recovery phrase has ${WORD_COUNT} words, not ${words.length}.`);
  }
  const unknown = words.findIndex((word) => !KNOWN.has(word));
  if (unknown >= 0) {
    throw new RainforestError('BAD_INPUT', `Word ${unknown + 1} of the recovery phrase is misspelt.`);
  }
  if (!validateMnemonic(words.join(' '), wordlist)) {
    throw new RainforestError(
      'BAD_INPUT',
      'The recovery phrase is wrong: a word is mistaken or out of order.',
    );
  }
  return mnemonicToEntropy(words.join(' '), wordlist);
}
