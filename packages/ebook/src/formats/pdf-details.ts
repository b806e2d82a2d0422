// What a PDF says of itself, in its information dictionary and in XMP.
import type { StatedDetails } from './details.ts';
import { isLeftover } from './leftovers.ts';
import { attribute, childElements, descendants, parseMarkup, textOf, type MarkupElement } from './markup.ts';

/** `xmp` is the packet itself, since PDF.js runs the items of most of its lists together. */
export function statedInPdf(info: object, xmp = ''): StatedDetails {
  const own = (key: string): string[] => {
    const value = (info as Record<string, unknown>)[key];
    return typeof value === 'string' && value.trim() ? [value] : [];
  };
  const properties = descendants(parseMarkup(xmp), 'rdf').flatMap(childElements).flatMap(childElements);
  const named = (name: string): MarkupElement[] => properties.filter((property) => property.name === name);
  // Dublin Core's creator and subject are lists. Adobe's texts of the same names mean something else.
  const items = (name: string): string[] => valuesOf(named(name).flatMap((list) => descendants(list, 'li')));
  const texts = (name: string): string[] => (items(name).length > 0 ? items(name) : valuesOf(named(name)));

  const [authors, creators] = [own('Author').flatMap(namesIn), items('creator').flatMap(namesIn)];
  const subjects = items('subject');
  return {
    title: [...own('Title'), ...texts('title')].find((title) => !isLeftover(title)),
    // The dictionary has one text for all the authors, which cannot always be parted.
    creators: creators.length > authors.length ? creators : authors,
    language: [...own('Language'), ...texts('language')],
    description: [...own('Subject'), ...texts('description')][0],
    subjects: subjects.length > 0 ? subjects : own('Keywords').flatMap((words) => words.split(/[,;]/)),
    published: [...texts('publicationdate'), ...texts('date')][0],
    identifiers: [...texts('isbn'), ...texts('identifier')],
    publisher: texts('publisher')[0],
    series: texts('series')[0],
    seriesIndex: textOf(descendants(named('series')[0], 'series_index')[0]),
    titleSort: texts('title_sort')[0],
    authorSort: texts('author_sort')[0],
  };
}

/** Of a text in several languages, the default comes first. */
function valuesOf(elements: MarkupElement[]): string[] {
  const isDefault = (element: MarkupElement): number => Number(attribute(element, 'lang') === 'x-default');
  return elements
    .toSorted((a, b) => isDefault(b) - isDefault(a))
    .map((element) => textOf(descendants(element, 'value')[0] ?? element).trim())
    .filter(Boolean);
}

/** An ampersand parts only whole names, so "Simon & Schuster" stays one. */
function namesIn(text: string): string[] {
  return text.split(';').flatMap((part) => {
    const names = part.split(' & ');
    return names.every((name) => name.trim().includes(' ')) ? names : part;
  });
}
