import type { BookDetails } from '@rainforest/protocol/book';
import { escapeUTF8 } from 'entities/escape';
import { ROLES } from '../formats/opf.ts';

type Value = string | number | null | undefined;

/** A package document from which Calibre takes a book's details and its cover, and so does `readDescription`. */
export function writeOpf(id: string, book: BookDetails, coverName?: string): string {
  const fields = [
    // Calibre passes over a document that lacks an identifier of this scheme.
    field('identifier', id, { id: 'id', 'opf:scheme': 'calibre' }),
    field('identifier', book.isbn, { 'opf:scheme': 'ISBN' }),
    field('title', book.title),
    ...book.creators.map((name) =>
      field('creator', name, { 'opf:role': 'aut', 'opf:file-as': book.authorSort }),
    ),
    ...book.contributors.map(contributor),
    field('language', book.language),
    field('description', book.description && asHtml(book.description)),
    // At noon, it is the same day wherever Calibre shows it.
    field('date', book.published?.replace(/^.{10}$/, '$&T12:00:00+00:00')),
    field('publisher', book.publisher),
    ...book.subjects.map((subject) => field('subject', subject)),
    meta('series', book.series),
    meta('series_index', book.seriesIndex),
    meta('title_sort', book.titleSort),
  ];
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<package xmlns="http://www.idpf.org/2007/opf" unique-identifier="id" version="2.0">',
    '  <metadata xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:opf="http://www.idpf.org/2007/opf">',
    ...fields.filter(Boolean).map((line) => `    ${line}`),
    '  </metadata>',
    `  <guide>${coverName ? `<reference${attributes({ type: 'cover', title: 'Cover', href: coverName })}/>` : ''}</guide>`,
    '</package>\n',
  ].join('\n');
}

const isEmpty = (value: Value): boolean => (value ?? '') === '';

function attributes(values: Record<string, Value>): string {
  const given = Object.entries(values).filter(([, value]) => !isEmpty(value));
  return given.map(([name, value]) => ` ${name}="${escapeUTF8(String(value))}"`).join('');
}

function field(name: string, value: Value, about: Record<string, Value> = {}): string {
  return isEmpty(value) ? '' : `<dc:${name}${attributes(about)}>${escapeUTF8(String(value))}</dc:${name}>`;
}

function meta(name: string, content: Value): string {
  return isEmpty(content) ? '' : `<meta${attributes({ name: `calibre:${name}`, content })}/>`;
}

function contributor(text: string): string {
  const [, name, role] = /^(.*) \((\w+)\)$/.exec(text) ?? [];
  const code = [...ROLES].find(([, other]) => other === role)?.[0];
  return field('contributor', code ? name : text, { 'opf:role': code ?? 'ctb' });
}

function asHtml(text: string): string {
  if (!/[\n<&]/.test(text)) return text;
  return text
    .split('\n')
    .map((paragraph) => `<p>${escapeUTF8(paragraph)}</p>`)
    .join('');
}
