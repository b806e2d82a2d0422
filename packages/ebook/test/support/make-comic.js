import { crc32, deflateSync } from 'node:zlib';
import { makeZip } from './make-epub.js';

/** A PNG of one grey, from 0 to 255. `padding` makes the file that many bytes longer. */
export function makePage({ width = 60, height = 90, grey = 200, padding = 0 } = {}) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return Buffer.concat([number(body.length - 4), body, number(crc32(body))]);
  };
  const row = Buffer.alloc(1 + width, grey).fill(0, 0, 1);
  return Uint8Array.from(
    Buffer.concat([
      Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
      chunk('IHDR', number(width), number(height), Buffer.of(8, 0, 0, 0, 0)),
      chunk('paDd', Buffer.alloc(padding)),
      chunk('IDAT', deflateSync(Buffer.concat(Array(height).fill(row)))),
      chunk('IEND'),
    ]),
  );
}

/** A CBZ of `pages`, named `page1.png` on. `info` is the XML inside ComicInfo, and `files` are further entries. */
export function makeComic({ pages = [makePage()], info, files } = {}) {
  return makeZip({
    ...Object.fromEntries(pages.map((page, index) => [`page${index + 1}.png`, page])),
    ...(info && { 'ComicInfo.xml': `<?xml version="1.0"?><ComicInfo>${info}</ComicInfo>` }),
    ...files,
  });
}
