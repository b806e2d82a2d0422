// What a package document says of a book. It may be an EPUB's, or stand alone like Calibre's metadata.opf.
import { isRearranged } from '@rainforest/protocol/search-words';
import { plainText, type StatedDetails } from './details.ts';
import { attribute, childElements, descendants, textOf, type MarkupElement } from './markup.ts';

const FIELDS =
  /^(?:title|creator|contributor|language|description|subject|date|identifier|publisher|rights|meta)$/;

const LEFTWARD = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

const MAX_REFINEMENTS = 10;

/** By MARC relator code. The others, such as the program that made the file, are not on a title page. */
export const ROLES = new Map([
  ['trl', 'translator'],
  ['edt', 'editor'],
  ['ill', 'illustrator'],
  ['pht', 'photographer'],
  ['nrt', 'narrator'],
  ['adp', 'adapter'],
  ['com', 'compiler'],
  ['ann', 'annotator'],
  ['aui', 'introduction'],
  ['win', 'introduction'],
  ['wpr', 'foreword'],
  ['wfw', 'foreword'],
  ['aft', 'afterword'],
  ['waw', 'afterword'],
  ['cov', 'cover'],
  ['clr', 'colourist'],
]);

export function readOpfDetails(packageDocument: MarkupElement): StatedDetails {
  const metadata = new Metadata(packageDocument);
  const texts = (name: string): string[] => metadata.fields(name).map(textOf);

  const [root] = descendants(packageDocument, 'package');
  const [title] = metadata.fields('title');
  const [description] = metadata.fields('description');
  const published = metadata
    .fields('date')
    .find((date) => /^$|publi|issue/i.test(attribute(date, 'event') ?? ''));
  return {
    title: title && directed(title, root),
    creators: metadata.fields('creator').map((creator) => directed(creator, root)),
    language: texts('language'),
    description: description && plainText(description),
    subjects: texts('subject'),
    published: textOf(published),
    identifiers: readIdentifiers(packageDocument),
    publisher: texts('publisher')[0],
    ...seriesOf(metadata),
    contributors: contributorsOf(metadata),
    titleSort: metadata.about(title, 'file-as')[0] ?? metadata.named('calibre:title_sort'),
    authorSort: authorSortOf(metadata),
  };
}

/**
 * A field's text, in Unicode's right-to-left isolate if its stated direction would otherwise be lost:
 * where it holds letters that run from right to left, and starts with one that does not.
 */
function directed(field: MarkupElement, root: MarkupElement | undefined): string {
  const text = textOf(field).trim();
  const direction = attribute(field, 'dir') ?? attribute(root, 'dir');
  const isMisleading = LEFTWARD.test(text) && !LEFTWARD.test(/\p{L}/u.exec(text)?.[0] ?? '');
  return direction === 'rtl' && isMisleading ? `\u2067${text}\u2069` : text;
}

/** Subtitles, and the titles and creators in other scripts: what else a reader may search for. */
export function readOtherNames(packageDocument: MarkupElement): string[] {
  const metadata = new Metadata(packageDocument);
  const titles = metadata.fields('title');
  const respelt = [...titles, ...metadata.fields('creator')].flatMap((field) =>
    [...metadata.about(field, 'alternate-script'), ...metadata.about(field, 'file-as')].filter(
      (name) => !isRearranged(name, textOf(field)),
    ),
  );
  return [...titles.slice(1).map(textOf), ...respelt];
}

/** The unique identifier first. */
export function readIdentifiers(packageDocument: MarkupElement): string[] {
  const uniqueId = attribute(descendants(packageDocument, 'package')[0], 'unique-identifier');
  const all = descendants(packageDocument, 'identifier');
  return [...new Set([...all.filter((element) => attribute(element, 'id') === uniqueId), ...all])].map(
    textOf,
  );
}

/** A collection of another type, such as a set, is a publisher's list rather than an order to read in. */
function seriesOf(metadata: Metadata): Pick<StatedDetails, 'series' | 'seriesIndex'> {
  const collections = metadata
    .fields('meta')
    .filter((meta) => attribute(meta, 'property') === 'belongs-to-collection' && !attribute(meta, 'refines'));
  const ofType = (type: string): MarkupElement | undefined =>
    collections.find((meta) => (metadata.about(meta, 'collection-type')[0]?.toLowerCase() ?? '') === type);
  const calibre = {
    series: metadata.named('calibre:series'),
    seriesIndex: metadata.named('calibre:series_index'),
  };
  const collection = ofType('series') ?? (calibre.series ? undefined : ofType(''));
  if (!collection) return calibre;
  const series = textOf(collection).trim();
  const [position] = metadata.about(collection, 'group-position');
  return { series, seriesIndex: position ?? (series === calibre.series ? calibre.seriesIndex : undefined) };
}

function contributorsOf(metadata: Metadata): string[] {
  return [...metadata.fields('creator'), ...metadata.fields('contributor')].flatMap((person) => {
    const name = textOf(person).trim();
    const codes = metadata.about(person, 'role').map((code) => code.toLowerCase());
    const roles = codes.flatMap(
      (code) => ROLES.get(code) ?? [...ROLES.values()].find((role) => role === code) ?? [],
    );
    if (roles.length > 0) return roles.map((role) => `${name} (${role})`);
    return person.name === 'contributor' && codes.every((code) => ['ctb', 'aut'].includes(code)) ? name : [];
  });
}

/** As far as each creator has one. Calibre repeats the names of them all on each. */
function authorSortOf(metadata: Metadata): string {
  const names = metadata.fields('creator').map((creator) => metadata.about(creator, 'file-as')[0]);
  const end = names.includes(undefined) ? names.indexOf(undefined) : names.length;
  return [...new Set(names.slice(0, end))].join(' & ');
}

class Metadata {
  readonly #element: MarkupElement;
  /** By a field's id, or # for the whole book, then a space and a property. */
  readonly #refinements = new Map<string, string[]>();

  constructor(packageDocument: MarkupElement) {
    // A collection inside the package may have metadata of its own, which comes later.
    this.#element = descendants(packageDocument, 'metadata')[0] ?? packageDocument;
    for (const meta of this.fields('meta')) {
      const key = `${attribute(meta, 'refines')?.replace(/^#/, '') ?? '#'} ${attribute(meta, 'property') ?? ''}`;
      const values = this.#refinements.get(key) ?? [];
      // Many fields may share an id, and each would get every value.
      if (values.length < MAX_REFINEMENTS) this.#refinements.set(key, [...values, textOf(meta).trim()]);
    }
  }

  /** Those that are not empty. */
  fields(name: string): MarkupElement[] {
    return descendants(this.#element, name)
      .map(ownContent)
      .filter((field) => textOf(field).trim() !== '');
  }

  /** EPUB 2 says it in an attribute of the field, and EPUB 3 in metas that refine it. */
  about(field: MarkupElement | undefined, property: string): string[] {
    const own = attribute(field, property);
    return own ? [own] : (this.#refinements.get(`${attribute(field, 'id') ?? ' '} ${property}`) ?? []);
  }

  /** A meta about the whole book, as either version writes it. */
  named(name: string): string | undefined {
    const meta = descendants(this.#element, 'meta').find((meta) => attribute(meta, 'name') === name);
    return attribute(meta, 'content') ?? this.#refinements.get(`# ${name}`)?.[0];
  }
}

/** A field that was left unclosed ends where the next begins. */
function ownContent(field: MarkupElement): MarkupElement {
  const next = childElements(field).find((child) => FIELDS.test(child.name));
  return next ? { ...field, children: field.children.slice(0, field.children.indexOf(next)) } : field;
}
