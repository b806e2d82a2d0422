import { RainforestError } from '@rainforest/protocol/errors';
import { entropyToMnemonic, mnemonicToEntropy, validateMnemonic } from '@scure/bip39';
import { wordlist } from '@scure/bip39/wordlists/english.js';

const WORD_COUNT = 24;

export function phraseOf(seed: Uint8Array): string {
  return entropyToMnemonic(seed, wordlist);
}

/** Takes a phrase as people keep it: in any letter case, numbered, or with commas. No error quotes a word. */
export function seedOf(phrase: string): Uint8Array {
  const words =
    phrase
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (words.length !== WORD_COUNT) {
    throw new RainforestError('BAD_INPUT', `A recovery phrase has ${WORD_COUNT} words, not ${words.length}.`);
  }
  const unknown = words.findIndex((word) => !wordlist.includes(word));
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
