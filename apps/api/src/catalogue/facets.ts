import { fold } from '@rainforest/protocol/search-words';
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

const END = -1;

/** Numbers the values of one facet, so that filtering and counting compare no text. */
export class Facet {
  private readonly name: FacetName;
  private readonly terms = new Map<string, number>();
  /** By term: the spelling that came last, so that a correction shows. */
  private readonly values: string[] = [];
  /** The terms of all books in one array, each book's followed by END. */
  private readonly lists: number[] = [];
  /** By position: where its terms begin. */
  private readonly starts: number[] = [];

  constructor(name: FacetName) {
    this.name = name;
  }

  /** A book that is withdrawn has no values. */
  set(position: number, book: BookRecord | undefined): void {
    const { valuesOf, keyOf } = FACETS[this.name];
    const terms = (book ? valuesOf(book) : []).map((value) => {
      const key = keyOf(value);
      const term = this.terms.get(key) ?? this.terms.size;
      this.terms.set(key, term);
      this.values[term] = value;
      return term;
    });
    this.starts[position] = this.lists.length;
    this.lists.push(...new Set(terms), END);
  }

  having(value: string, positions: number[]): number[] {
    const wanted = this.terms.get(FACETS[this.name].keyOf(value));
    const found: number[] = [];
    this.forTerms(positions, (term, position) => {
      if (term === wanted) found.push(position);
    });
    return found;
  }

  /** The values that most of these books have, the commonest first. */
  commonest(positions: number[], limit: number): FacetValue[] {
    const counts = new Uint32Array(this.values.length);
    this.forTerms(positions, (term) => {
      counts[term] = (counts[term] ?? 0) + 1;
    });
    const best: FacetValue[] = [];
    counts.forEach((count, term) => {
      if (count <= (best[limit - 1]?.count ?? 0)) return;
      const place = best.findLastIndex((other) => other.count >= count) + 1;
      best.splice(place, 0, { value: this.values[term] ?? '', count });
      best.splice(limit);
    });
    return best;
  }

  private forTerms(positions: number[], visit: (term: number, position: number) => void): void {
    const { lists, starts } = this;
    for (const position of positions) {
      for (let at = starts[position] as number; lists[at] !== END; at++) visit(lists[at] as number, position);
    }
  }
}
