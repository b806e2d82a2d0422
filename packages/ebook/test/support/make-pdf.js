/**
 * A PDF of one blank page. `info` and `trailer` are entries for those dictionaries, `xmp` is the content
 * of an RDF description, and `padding` is the size of a stream that nothing refers to.
 */
export function makePdf({ info = '', trailer = '', xmp, padding = 0 } = {}) {
  const stream = (entries, data) => `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;
  const metadata = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF><rdf:Description>${xmp}</rdf:Description></rdf:RDF></x:xmpmeta>`;
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${xmp ? '/Metadata 5 0 R' : ''} >>`,
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 200] >>',
    `<< ${info} >>`,
    stream('/Type /Metadata /Subtype /XML', metadata),
    stream('', 'x'.repeat(padding)),
  ];
  return pdfOf(objects, `/Info 4 0 R ${trailer}`);
}

/** Numbers the objects from 1. The first is the catalog. */
export function pdfOf(objects, trailer = '') {
  let text = '%PDF-1.7\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(text.length).padStart(10, '0')} 00000 n \n`;
    text += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${text.length}\n%%EOF\n`;
  return Buffer.from(text + table + end, 'latin1');
}
