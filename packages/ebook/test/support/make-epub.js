import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { escapeUTF8 as escape } from 'entities/escape';

/** A PNG of one pixel. */
export const TINY_PNG = Uint8Array.from(
  Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  ),
);

/** A valid EPUB 3, the same bytes for the same options, which are those of `epubFiles`. */
export function makeEpub(options) {
  return makeZip(epubFiles(options));
}

/**
 * An EPUB's entries by path, for a test that breaks them before `makeZip`.
 *
 * - `chapters`: each has a `title` and either `text` (a line is a paragraph) or `html` for its body;
 *   `head` is added to its head and `properties` to its spine item. They are `OEBPS/chapter-1.xhtml` on.
 * - `contributors`: each has a `name` and a `role`, which is a MARC code such as `trl`.
 * - `cover`: a picture's bytes, such as TINY_PNG.
 * - `metadata`, `manifest`, `spine`, `guide`: XML to add to that part of the package document.
 * - `files`: further entries by path, as text or bytes. They replace any of the same path.
 */
export function epubFiles({
  title = 'A Test Book',
  creators = ['A. Writer'],
  language = 'en',
  description,
  subjects = [],
  published,
  publisher,
  series,
  seriesIndex,
  contributors = [],
  identifier = 'urn:uuid:0f0e0d0c-0b0a-4908-8706-050403020100',
  direction,
  chapters = [{ title: 'One', text: 'The river was the only road.' }],
  cover,
  metadata = '',
  manifest = '',
  spine = '',
  guide = '',
  files = {},
} = {}) {
  const field = (name, values) =>
    [values ?? []]
      .flat()
      .map((value) => `<dc:${name}>${escape(value)}</dc:${name}>`)
      .join('');
  const eachChapter = (write) => chapters.map((chapter, index) => write(chapter, `chapter-${index + 1}`));
  const page = (heading, body, head = '') => `<?xml version="1.0" encoding="UTF-8"?>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">
<head><title>${escape(heading)}</title>${head}</head><body>${body}</body></html>`;
  const paragraphs = (text) => escape(text).replace(/.+/g, '<p>$&</p>');
  const links = eachChapter(({ title }, id) => `<li><a href="${id}.xhtml">${escape(title)}</a></li>`);
  const refinement = (id, property, value) =>
    value === undefined ? '' : `<meta refines="#${id}" property="${property}">${value}</meta>`;
  const further = [
    field('publisher', publisher),
    series ? `<meta property="belongs-to-collection" id="series">${escape(series)}</meta>` : '',
    refinement('series', 'group-position', seriesIndex),
    ...contributors.map(
      ({ name, role }, at) =>
        `<dc:contributor id="by${at}">${escape(name)}</dc:contributor>${refinement(`by${at}`, 'role', role)}`,
    ),
  ].join('');

  return {
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': `<?xml version="1.0"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>
<rootfile full-path="OEBPS/package.opf" media-type="application/oebps-package+xml"/>
</rootfiles></container>`,
    'OEBPS/package.opf': `<?xml version="1.0" encoding="UTF-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">${escape(identifier)}</dc:identifier>
${field('title', title)}${field('creator', creators)}${field('language', language)}
${field('description', description)}${field('subject', subjects)}${field('date', published)}
<meta property="dcterms:modified">2026-01-01T00:00:00Z</meta>${further}${metadata}
</metadata>
<manifest>
<item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
${cover ? '<item id="cover" href="cover.png" media-type="image/png" properties="cover-image"/>' : ''}
${eachChapter((_, id) => `<item id="${id}" href="${id}.xhtml" media-type="application/xhtml+xml"/>`).join('')}
${manifest}</manifest>
<spine${direction ? ` page-progression-direction="${direction}"` : ''}>
${eachChapter(({ properties }, id) => `<itemref idref="${id}"${properties ? ` properties="${properties}"` : ''}/>`).join('')}
${spine}</spine>${guide && `<guide>${guide}</guide>`}
</package>`,
    'OEBPS/nav.xhtml': page('Contents', `<nav epub:type="toc"><ol>${links.join('')}</ol></nav>`),
    ...Object.fromEntries(
      eachChapter(({ title, text = '', html, head }, id) => [
        `OEBPS/${id}.xhtml`,
        page(title, html ?? `<h1>${escape(title)}</h1>${paragraphs(text)}`, head),
      ]),
    ),
    ...(cover && { 'OEBPS/cover.png': cover }),
    ...files,
  };
}

/** Text is deflated and bytes are stored, unless `options` for zip.js say otherwise. Null leaves an entry out. */
export async function makeZip(
  files,
  options = {},
  /** @type {Uint8ArrayWriter | WritableStream} */ into = new Uint8ArrayWriter(),
) {
  const zip = new ZipWriter(into, {
    useWebWorkers: false,
    extendedTimestamp: false,
    dataDescriptor: false,
    lastModDate: new Date(2026, 0, 1),
  });
  for (const [path, content] of Object.entries(files)) {
    if (content === null) continue;
    const isText = typeof content === 'string';
    await zip.add(path, new Uint8ArrayReader(isText ? new TextEncoder().encode(content) : content), {
      level: isText && path !== 'mimetype' ? 6 : 0,
      ...options,
    });
  }
  return zip.close();
}

/** Bytes as a `BookFile` that counts how many of them were read. */
export function bookFile(bytes, name = 'book.epub') {
  const file = {
    name,
    size: bytes.length,
    bytesRead: 0,
    async read(offset, length) {
      const range = bytes.subarray(offset, offset + length);
      file.bytesRead += range.length;
      return range;
    },
  };
  return file;
}
