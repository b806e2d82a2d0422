import { pdfOf } from '@rainforest/ebook/testing';

/** A red square in JPEG 2000, which PDF.js decodes with WebAssembly. */
export const RED_JPX = Buffer.from(
  'AAAADGpQICANCocKAAAAFGZ0eXBqcDIgAAAAAGpwMiAAAAAtanAyaAAAABZpaGRyAAAABAAAAAQAAwcHAAAAAAAPY29scgEAAAAAABAAAAB7anAyY/9P/1EALwAAAAAABAAAAAQAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAAAAAwcBAQcBAQcBAf9SAAwAAAABAAAEBAAB/1wABEBA/2QABQABIP+QAAoAAAAAACMAAf+Tz7QQFABcr9+AIBFQSZ/fgCARUEmf/9k=',
  'base64',
);

/** As the tools that make long PDFs do, pages hang in a tree of branches this wide. */
const BRANCH = 10;

/**
 * A PDF whose pages each have `lines` of text, and may have: a `title` for the contents, a `size`, `rotate`,
 * `japanese` text in a font that is not embedded, a `jpx` picture that fills it, `padding` bytes of
 * further content, and a `link` over its first line, to an address or a page's number.
 * `script` is JavaScript to run on opening.
 */
export function makeBookPdf(pages, { script } = {}) {
  const objects = [];
  const reserve = () => `${objects.push('null')} 0 R`;
  const put = (reference, body) => {
    objects[parseInt(reference) - 1] = body;
    return reference;
  };
  const add = (body) => put(reserve(), body);
  const stream = (entries, data) => `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;

  const [catalog, root, outline] = [reserve(), reserve(), reserve()];
  const fonts = add(`<< /Latin << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>
    /Japanese << /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H /DescendantFonts [
      << /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3
         /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>
         /FontDescriptor << /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 >> >> ] >> >>`);
  const branches = Array.from({ length: Math.ceil(pages.length / BRANCH) }, reserve);
  const entries = pages.flatMap(({ title }, index) => (title ? [{ title, index, self: reserve() }] : []));
  // Each page lies beside its content, so that the pages are spread through the file.
  const leaves = pages.map((page) => ({ ...page, self: reserve(), content: reserve(), picture: reserve() }));
  const destination = (index) => `[${leaves[index].self} /Fit]`;

  for (const [index, leaf] of leaves.entries()) {
    const {
      lines = [],
      size: [width, height] = [420, 595],
      rotate = 0,
      japanese,
      jpx,
      padding = 0,
      link,
    } = leaf;
    const hex = japanese && Buffer.from(japanese, 'utf16le').swap16().toString('hex');
    const drawing = [
      jpx && `q ${width} 0 0 ${height} 0 0 cm /Picture Do Q`,
      `BT /Latin 14 Tf 20 TL 40 ${height - 40} Td ${lines.map((line) => `(${line}) '`).join(' ')}`,
      hex && `/Japanese 14 Tf <${hex}> '`,
      `ET %${'x'.repeat(padding)}\n`,
    ];
    put(leaf.content, stream('', drawing.filter(Boolean).join('\n')));
    if (jpx)
      put(
        leaf.picture,
        stream('/Subtype /Image /Width 4 /Height 4 /Filter /JPXDecode', jpx.toString('latin1')),
      );
    const leadsTo =
      typeof link === 'number' ? `/Dest ${destination(link - 1)}` : `/A << /S /URI /URI (${link}) >>`;
    const annotation = `<< /Subtype /Link /Rect [38 ${height - 66} 380 ${height - 46}] /Border [0 0 0] ${leadsTo} >>`;
    put(
      leaf.self,
      `<< /Type /Page /Parent ${branches[Math.floor(index / BRANCH)]} /MediaBox [0 0 ${width} ${height}]
        /Rotate ${rotate} /Contents ${leaf.content} /Annots [${link ? annotation : ''}]
        /Resources << /Font ${fonts} /XObject << /Picture ${leaf.picture} >> >> >>`,
    );
  }
  for (const [index, branch] of branches.entries()) {
    const kids = leaves.slice(index * BRANCH, (index + 1) * BRANCH).map(({ self }) => self);
    put(branch, `<< /Type /Pages /Parent ${root} /Kids [${kids.join(' ')}] /Count ${kids.length} >>`);
  }
  for (const [number, { title, index, self }] of entries.entries()) {
    const next = entries[number + 1] ? `/Next ${entries[number + 1].self}` : '';
    put(self, `<< /Title (${title}) /Parent ${outline} /Dest ${destination(index)} ${next} >>`);
  }
  put(outline, entries.length > 0 ? `<< /First ${entries[0].self} >>` : '<< >>');
  put(root, `<< /Type /Pages /Kids [${branches.join(' ')}] /Count ${pages.length} >>`);
  const action = script ? `/OpenAction << /S /JavaScript /JS (${script}) >>` : '';
  put(catalog, `<< /Type /Catalog /Pages ${root} /Outlines ${outline} ${action} >>`);
  return pdfOf(objects);
}
