// Binds the demo's books. Each is a Markdown file, whose top headings start chapters, and a cover of the same name.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';

const AUTHOR = 'The Rainforest project';
/** Fixed, so that the same sources give the same bytes. */
const EDITION = new Date('2026-12-01T00:00:00Z');

const markdown = new MarkdownIt({ html: true, xhtmlOut: true });
const { escapeHtml } = markdown.utils;

const CONTAINER = `<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
  <rootfiles><rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>`;

export async function bindDemoBooks(sources, target) {
  await mkdir(target, { recursive: true });
  for (const file of await readdir(sources)) {
    if (!file.endsWith('.md')) continue;
    const name = basename(file, '.md');
    const book = parseBook(name, await readFile(join(sources, file), 'utf8'));
    const cover = await readFile(join(sources, `${name}.svg`), 'utf8');
    await writeFile(join(target, `${name}.epub`), await zip(filesOf(book, cover)));
  }
}

function parseBook(name, source) {
  const [, frontMatter, text] = source.split(/^---$/m);
  const chapters = text
    .split(/^(?=# )/m)
    .slice(1)
    .map((chapter, index) => ({
      id: `chapter-${index + 1}`,
      title: /^# (.*)/.exec(chapter)[1],
      html: markdown.render(chapter),
    }));
  return { name, direction: 'ltr', writingMode: 'horizontal-tb', ...parse(frontMatter), chapters };
}

function filesOf(book, cover) {
  const links = book.chapters.map(
    ({ id, title }) => `<li><a href="${id}.xhtml">${escapeHtml(title)}</a></li>`,
  );
  return [
    ['META-INF/container.xml', CONTAINER],
    ['book.opf', packageDocument(book)],
    ['cover.svg', cover],
    ['book.css', styles(book)],
    ['contents.xhtml', page(book, book.title, `<nav epub:type="toc"><ol>${links.join('')}</ol></nav>`)],
    ...book.chapters.map(({ id, title, html }) => [`${id}.xhtml`, page(book, title, html)]),
  ];
}

function seriesOf({ series, seriesIndex }) {
  if (!series) return '';
  return `<meta property="belongs-to-collection" id="series">${escapeHtml(series)}</meta>
    <meta refines="#series" property="collection-type">series</meta>
    <meta refines="#series" property="group-position">${seriesIndex}</meta>`;
}

function packageDocument(book) {
  const { name, title, language, description, subjects, chapters, direction, writingMode } = book;
  return `<package version="3.0" unique-identifier="id" xmlns="http://www.idpf.org/2007/opf">
  <metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
    <dc:identifier id="id">rainforest-demo-${name}</dc:identifier>
    <dc:title>${escapeHtml(title)}</dc:title>
    <dc:creator>${AUTHOR}</dc:creator>
    <dc:language>${language}</dc:language>
    <dc:description>${escapeHtml(description)}</dc:description>
    <dc:date>${EDITION.getUTCFullYear()}</dc:date>
    ${subjects.map((subject) => `<dc:subject>${escapeHtml(subject)}</dc:subject>`).join('')}
    ${seriesOf(book)}
    <meta property="dcterms:modified">${EDITION.toISOString().replace('.000', '')}</meta>
  </metadata>
  <manifest>
    <item id="cover" href="cover.svg" media-type="image/svg+xml" properties="cover-image"/>
    <item id="styles" href="book.css" media-type="text/css"/>
    <item id="contents" href="contents.xhtml" media-type="application/xhtml+xml" properties="nav"/>
    ${chapters.map(({ id }) => `<item id="${id}" href="${id}.xhtml" media-type="application/xhtml+xml"/>`).join('')}
  </manifest>
  <spine page-progression-direction="${writingMode === 'vertical-rl' ? 'rtl' : direction}">
    ${chapters.map(({ id }) => `<itemref idref="${id}"/>`).join('')}
  </spine>
</package>`;
}

function styles({ writingMode }) {
  return `html { writing-mode: ${writingMode}; }
h1 { font-size: 1.7em; font-weight: normal; margin-block: 1em; }
h2 { font-size: 1.1em; margin-block: 1.8em 0.6em; }
p { margin-block: 0 0.75em; }`;
}

function page({ language, direction }, title, body) {
  return `<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="${language}" dir="${direction}">
<head><meta charset="utf-8"/><title>${escapeHtml(title)}</title><link rel="stylesheet" href="book.css"/></head>
<body>${body}</body>
</html>`;
}

async function zip(files) {
  const options = { lastModDate: EDITION, extendedTimestamp: false, dataDescriptor: false };
  const archive = new ZipWriter(new Uint8ArrayWriter(), options);
  await archive.add('mimetype', new TextReader('application/epub+zip'), { level: 0 });
  for (const [path, text] of files) await archive.add(path, new TextReader(text));
  return archive.close();
}
