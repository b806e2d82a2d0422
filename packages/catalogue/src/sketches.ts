const WORDS = 8;

/** One of 256 bits for each run of three characters. */
function mark(bits: Int32Array, text: string): void {
  for (let at = 2; at < text.length; at++) {
    const run = (text.charCodeAt(at - 2) << 16) ^ (text.charCodeAt(at - 1) << 8) ^ text.charCodeAt(at);
    const bit = Math.imul(run, 0x9e3779b1) >>> 24;
    bits[bit >> 5] = (bits[bit >> 5] ?? 0) | (1 << (bit & 31));
  }
}

/** A Bloom filter of each book's text, all in one array, so that a search reads few of the texts themselves. */
export class Sketches {
  private bits = new Int32Array(0);
  private count = 0;

  set(position: number, text: string): void {
    const end = (position + 1) * WORDS;
    if (end > this.bits.length) {
      const grown = new Int32Array(2 * end);
      grown.set(this.bits);
      this.bits = grown;
    }
    this.count = Math.max(this.count, position + 1);
    mark(this.bits.subarray(end - WORDS, end).fill(0), text);
  }

  /** Visits, in order, every position whose text holds all the words, and some whose text does not. */
  forCandidates(words: string[], visit: (position: number) => void): void {
    const { bits, count } = this;
    const wanted = new Int32Array(WORDS);
    for (const word of words) mark(wanted, word);
    for (let position = 0; position < count; position++) {
      let missing = 0;
      for (let at = 0; at < WORDS; at++) missing |= (wanted[at] ?? 0) & ~(bits[position * WORDS + at] ?? 0);
      if (missing === 0) visit(position);
    }
  }
}
