import { creditOf } from '@rainforest/protocol/book';
import { languageTag } from '@rainforest/protocol/languages';
import { fold, searchText, searchWords } from '@rainforest/protocol/search-words';
import { Ordering, type Place } from './ordering.ts';
import { nameKey, sortNamesOf, titleKey, wordsKey } from './orders.ts';
import type { BookRecord } from './record.ts';

export interface FacetValue {
  value: string;
  count: number;
}

export interface ValueQuery {
  /** Words that must all occur in the value. */
  matching: string;
  limit: number;
  after?: Place;
}

export interface ValuePage {
  total: number;
  values: (FacetValue & { place: Place })[];
  more: boolean;
}

interface Kind {
  valuesOf: (book: BookRecord) => string[];
  /** Values with one key are one value. */
  keyOf: (value: string) => string;
  /** Turns what a caller asks for into a value. */
  read?: (text: string) => string | undefined;
  /** What the book says to sort each of its values by. */
  sortNamesOf?: (book: BookRecord) => string[];
  /** For a value that has no sort name. */
  sortKeyOf: (value: string) => string;
}

/** A value in the list from A to Z. Its position is its term. */
interface Listed {
  position: number;
  text: string;
  isCurrent: boolean;
}

/** `en-GB` and `EN` are both `en`. */
const primaryLanguage = (tag: string): string => tag.toLowerCase().replace(/[-_].*/s, '');
/** "T. S. Eliot" and "T.S. ELIOT" are one name. */
export const spelling = (name: string): string => fold(name).replace(/[\s.]/g, '');

const FACETS = {
  author: { valuesOf: ({ creators }) => creators, keyOf: spelling, sortNamesOf, sortKeyOf: nameKey },
  subject: { valuesOf: ({ subjects }) => subjects, keyOf: spelling, sortKeyOf: wordsKey },
  language: {
    valuesOf: ({ language }) => (language ? [primaryLanguage(language)] : []),
    keyOf: primaryLanguage,
    read: languageTag,
    sortKeyOf: wordsKey,
  },
  contributor: {
    valuesOf: ({ contributors }) => contributors.map((contributor) => creditOf(contributor).name),
    keyOf: spelling,
    sortKeyOf: nameKey,
  },
  series: { valuesOf: ({ series }) => (series ? [series] : []), keyOf: spelling, sortKeyOf: titleKey },
  publisher: {
    valuesOf: ({ publisher }) => (publisher ? [publisher] : []),
    keyOf: spelling,
    sortKeyOf: titleKey,
  },
} satisfies Record<string, Kind>;

export type FacetName = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as FacetName[];

const END = -1;

/** Numbers the values of one facet, so that filtering and counting compare no text. */
export class Facet {
  private readonly kind: Kind;
  private readonly terms = new Map<string, number>();
  /** By term: the spelling that came last, so that a correction shows. */
  private readonly values: string[] = [];
  /** By term: the sort name that came last. */
  private readonly sortNames = new Map<number, string>();
  /** Made when a page is first asked for. `listed` is by term. */
  private alphabet?: { listed: Listed[]; ordering: Ordering<Listed> };
  /** The terms of all books in one array, each book's followed by END. */
  private readonly lists: number[] = [];
  /** By position: where its terms begin. */
  private readonly starts: number[] = [];

  constructor(name: FacetName) {
    this.kind = FACETS[name];
  }

  /** A book that is withdrawn has no values. */
  set(position: number, book: BookRecord | undefined): void {
    const { valuesOf, keyOf } = this.kind;
    const sortNames = book && this.kind.sortNamesOf?.(book);
    const terms = (book ? valuesOf(book) : []).map((value, at) => {
      const key = keyOf(value);
      const term = this.terms.get(key) ?? this.terms.size;
      this.terms.set(key, term);
      this.spell(term, value, sortNames?.[at]);
      return term;
    });
    this.starts[position] = this.lists.length;
    this.lists.push(...new Set(terms), END);
  }

  having(value: string, positions: number[]): number[] {
    const wanted = this.terms.get(this.kind.keyOf(this.kind.read?.(value) ?? value));
    const found: number[] = [];
    this.forTerms(positions, (term, position) => {
      if (term === wanted) found.push(position);
    });
    return found;
  }

  /** The values that most of these books have, the commonest first. */
  commonest(positions: number[], limit: number): FacetValue[] {
    const best: FacetValue[] = [];
    this.counts(positions).forEach((count, term) => {
      if (count <= (best[limit - 1]?.count ?? 0)) return;
      const place = best.findLastIndex((other) => other.count >= count) + 1;
      best.splice(place, 0, { value: this.values[term] ?? '', count });
      best.splice(limit);
    });
    return best;
  }

  /** The values that these books have, from A to Z. One that is just what was asked for comes first. */
  page(positions: number[], { matching, limit, after }: ValueQuery): ValuePage {
    const { listed, ordering } = (this.alphabet ??= this.listAll());
    const counts = this.counts(positions);
    const words = searchWords(matching);
    let total = 0;
    for (const { position, text } of listed) {
      if (counts[position] && words.every((word) => text.includes(word))) total++;
      else counts[position] = 0;
    }
    const exact = this.terms.get(this.kind.keyOf(matching)) ?? END;
    const taken: Place[] = ordering.take(limit + 1, after, (term) => counts[term] !== 0 && term !== exact);
    // No key is as low as the empty one.
    if (!after && counts[exact]) taken.unshift({ key: '', position: exact });
    const values = taken.slice(0, limit).map((place) => ({
      value: this.values[place.position] ?? '',
      count: counts[place.position] ?? 0,
      place,
    }));
    return { total, values, more: taken.length > limit };
  }

  private spell(term: number, value: string, sortName = this.sortNames.get(term)): void {
    if (value === this.values[term] && sortName === this.sortNames.get(term)) return;
    this.values[term] = value;
    if (sortName) this.sortNames.set(term, sortName);
    if (!this.alphabet) return;
    const { listed, ordering } = this.alphabet;
    const old = listed[term];
    if (old) old.isCurrent = false;
    ordering.changed((listed[term] = this.listing(term)));
  }

  private listing(term: number): Listed {
    const text = searchText(`${this.values[term] ?? ''}\n${this.sortNames.get(term) ?? ''}`);
    return { position: term, text, isCurrent: true };
  }

  private listAll(): { listed: Listed[]; ordering: Ordering<Listed> } {
    const listed = this.values.map((_, term) => this.listing(term));
    const keyOf = ({ position }: Listed): string => {
      const [value = '', sortName] = [this.values[position], this.sortNames.get(position)];
      // The value breaks ties, since terms are numbered anew at each start.
      return `${sortName ? wordsKey(sortName) : this.kind.sortKeyOf(value)}\n${value}`;
    };
    return { listed, ordering: new Ordering([...listed], keyOf) };
  }

  /** By term. */
  private counts(positions: number[]): Uint32Array {
    const counts = new Uint32Array(this.values.length);
    this.forTerms(positions, (term) => {
      counts[term] = (counts[term] ?? 0) + 1;
    });
    return counts;
  }

  private forTerms(positions: number[], visit: (term: number, position: number) => void): void {
    const { lists, starts } = this;
    for (const position of positions) {
      for (let at = starts[position] as number; lists[at] !== END; at++) visit(lists[at] as number, position);
    }
  }
}
