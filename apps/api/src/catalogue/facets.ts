import { fold } from '@rainforest/client/search-words';
import type { BookRecord } from './record.ts';

export interface FacetValue {
  value: string;
  count: number;
}

/** `en-GB` and `EN` are both `en`. */
const primaryLanguage = (tag: string): string => tag.toLowerCase().replace(/[-_].*/s, '');
/** "T. S. Eliot" and "T.S. ELIOT" are one name. */
const spelling = (name: string): string => fold(name).replace(/[\s.]/g, '');

const FACETS = {
  author: { valuesOf: ({ creators }) => creators, keyOf: spelling },
  subject: { valuesOf: ({ subjects }) => subjects, keyOf: spelling },
  language: {
    valuesOf: ({ language }) => (language ? [primaryLanguage(language)] : []),
    keyOf: primaryLanguage,
  },
} satisfies Record<string, { valuesOf: (book: BookRecord) => string[]; keyOf: (value: string) => string }>;

export type FacetName = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as FacetName[];

/** Numbers the values of one facet, so that filtering and counting compare no text. */
export class Facet {
  private readonly name: FacetName;
  private readonly terms = new Map<string, number>();
  /** By term: the spelling that came last, so that a correction shows. */
  private readonly values: string[] = [];

  constructor(name: FacetName) {
    this.name = name;
  }

  /** Returns the book's terms. */
  learn(book: BookRecord): number[] {
    const { valuesOf, keyOf } = FACETS[this.name];
    const terms = valuesOf(book).map((value) => {
      const key = keyOf(value);
      const term = this.terms.get(key) ?? this.terms.size;
      this.terms.set(key, term);
      this.values[term] = value;
      return term;
    });
    return [...new Set(terms)];
  }

  /** A value that no book ever had gets a term that none has. */
  termOf(value: string): number {
    return this.terms.get(FACETS[this.name].keyOf(value)) ?? -1;
  }

  /** The values that most of these books have, the commonest first. */
  commonest(books: { terms: Record<FacetName, number[]> }[], limit: number): FacetValue[] {
    const counts = new Uint32Array(this.values.length);
    for (const { terms } of books)
      for (const term of terms[this.name]) counts[term] = (counts[term] ?? 0) + 1;
    const best: FacetValue[] = [];
    counts.forEach((count, term) => {
      if (count <= (best[limit - 1]?.count ?? 0)) return;
      const place = best.findLastIndex((other) => other.count >= count) + 1;
      best.splice(place, 0, { value: this.values[term] ?? '', count });
      best.splice(limit);
    });
    return best;
  }
}
