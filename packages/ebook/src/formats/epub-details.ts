import { plainText, type StatedDetails } from './details.ts';
import type { Epub } from './epub.ts';
import { attribute, childElements, descendants, textOf, type MarkupElement } from './markup.ts';

const FIELDS =
  /^(?:title|creator|contributor|language|description|subject|date|identifier|publisher|rights|meta)$/;

export function readEpubDetails(epub: Epub): StatedDetails {
  const fields = (name: string): MarkupElement[] => fieldsOf(epub, name);
  const texts = (name: string): string[] => fields(name).map(textOf);

  const [description] = fields('description');
  const published = fields('date').find((date) => /^$|publi|issue/i.test(attribute(date, 'event') ?? ''));
  return {
    title: texts('title')[0],
    creators: texts('creator'),
    language: texts('language')[0],
    description: description && plainText(description),
    subjects: texts('subject'),
    published: textOf(published),
    identifiers: epub.identifiers,
  };
}

/** Subtitles, and the titles and creators in other scripts: what else a reader may search for. */
export function readOtherNames(epub: Epub): string[] {
  const titles = fieldsOf(epub, 'title');
  const named = new Set(
    [...titles, ...fieldsOf(epub, 'creator')].map((field) => `#${attribute(field, 'id') ?? ''}`),
  );
  const respelt = fieldsOf(epub, 'meta').filter(
    (meta) =>
      ['alternate-script', 'file-as'].includes(attribute(meta, 'property') ?? '') &&
      named.has(attribute(meta, 'refines') ?? ''),
  );
  return [...titles.slice(1), ...respelt].map(textOf);
}

function fieldsOf({ packageDocument }: Epub, name: string): MarkupElement[] {
  // A collection inside the package may have metadata of its own, which comes later.
  const metadata = descendants(packageDocument, 'metadata')[0] ?? packageDocument;
  return descendants(metadata, name)
    .map(ownContent)
    .filter((field) => textOf(field).trim() !== '');
}

/** A field that was left unclosed ends where the next begins. */
function ownContent(field: MarkupElement): MarkupElement {
  const next = childElements(field).find((child) => FIELDS.test(child.name));
  return next ? { ...field, children: field.children.slice(0, field.children.indexOf(next)) } : field;
}
