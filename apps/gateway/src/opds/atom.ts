// The documents of OPDS 1.2: Atom feeds, and the description of a search.
import Builder from 'fast-xml-builder';

export const TYPES = {
  navigation: 'application/atom+xml;profile=opds-catalog;kind=navigation',
  acquisition: 'application/atom+xml;profile=opds-catalog;kind=acquisition',
  search: 'application/opensearchdescription+xml',
};
export const ROOT = '/opds';
const OPENSEARCH = 'http://a9.com/-/spec/opensearch/1.1/';

export interface Link {
  rel: string;
  href: string;
  type: string;
  title?: string;
  length?: number;
}

export interface Entry {
  id: string;
  title: string;
  /** By default, the feed's. */
  updated?: string;
  authors?: string[];
  subjects?: string[];
  /** Dublin Core's terms, by name. */
  terms?: Record<string, string | null>;
  text: string;
  links: Link[];
}

export interface Feed {
  kind: 'navigation' | 'acquisition';
  title: string;
  entries: Entry[];
  /** On all of its pages. */
  total?: number;
  /** The cursor of the next page. */
  next?: string | null;
}

/** One character that XML forbids, in one title, would make a client refuse the whole feed. */
const legal = (_name: string, value: unknown): string =>
  String(value).replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '');

const builder = new Builder({
  ignoreAttributes: false,
  attributesGroupName: '$',
  attributeNamePrefix: '',
  suppressBooleanAttributes: false,
  tagValueProcessor: legal,
  attributeValueProcessor: legal,
});

const xml = (root: object): string => `<?xml version="1.0" encoding="UTF-8"?>\n${builder.build(root)}`;

/** `address` is the feed's own path and query. */
export function feedXml(
  { kind, title, entries, total, next }: Feed,
  address: string,
  libraryName: string,
): string {
  const updated = new Date().toISOString();
  const pageAfter = (cursor?: string): string => {
    const [path, query] = address.split('?', 2);
    const parameters = new URLSearchParams(query);
    if (cursor) parameters.set('after', cursor);
    else parameters.delete('after');
    return [path, parameters.toString()].filter(Boolean).join('?');
  };
  const links: Link[] = [
    { rel: 'self', href: address, type: TYPES[kind] },
    { rel: 'start', href: ROOT, type: TYPES.navigation },
    { rel: 'search', href: `${ROOT}/search.xml`, type: TYPES.search },
    ...(next ? [{ rel: 'next', href: pageAfter(next), type: TYPES[kind] }] : []),
  ];
  return xml({
    feed: {
      $: {
        xmlns: 'http://www.w3.org/2005/Atom',
        'xmlns:dc': 'http://purl.org/dc/terms/',
        'xmlns:opensearch': OPENSEARCH,
      },
      id: `urn:rainforest:feed:${encodeURIComponent(pageAfter())}`,
      title,
      updated,
      author: { name: libraryName },
      link: links.map(($) => ({ $ })),
      'opensearch:totalResults': total,
      entry: entries.map((entry) => entryElement(entry, updated)),
    },
  });
}

function entryElement(
  { id, title, updated, authors = [], subjects = [], terms = {}, text, links }: Entry,
  now: string,
): object {
  return {
    id: `urn:rainforest:${id}`,
    title,
    updated: updated ?? now,
    author: authors.map((name) => ({ name })),
    category: subjects.map((term) => ({ $: { term, label: term } })),
    ...Object.fromEntries(
      Object.entries(terms).flatMap(([name, value]) => (value ? [[`dc:${name}`, value]] : [])),
    ),
    content: { $: { type: 'text' }, '#text': text },
    link: links.map(($) => ({ $ })),
  };
}

export function searchXml(origin: string): string {
  return xml({
    OpenSearchDescription: {
      $: { xmlns: OPENSEARCH },
      ShortName: 'Rainforest',
      Description: 'Searches titles, names, series and subjects.',
      InputEncoding: 'UTF-8',
      Url: { $: { type: TYPES.acquisition, template: `${origin}${ROOT}/books?search={searchTerms}` } },
    },
  });
}
