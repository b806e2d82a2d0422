import { createHash } from 'node:crypto';
import jpeg from 'jpeg-js';
import { detailsOf } from '@rainforest/protocol/book';
import { writeOpf } from '../../src/calibre/write-opf.ts';

/** A `metadata.opf` as Calibre keeps it. The uuid follows from the number. */
export function calibreOpf(number, details) {
  const uuid = createHash('md5').update(String(number)).digest('hex');
  const identifier = `<dc:identifier opf:scheme="uuid">${uuid}</dc:identifier>`;
  return writeOpf(String(number), detailsOf(details)).replace('</metadata>', `${identifier}</metadata>`);
}

/** A JPEG of stripes and grain, which differs with the seed. */
export function makeJpeg(seed, width = 60, height = 90) {
  const data = Buffer.alloc(4 * width * height);
  for (let at = 0; at < data.length; at++)
    data[at] = (seed * 37 * (at % 4) + at / width / 9 + ((Math.imul(at >> 2, at >> 2) >>> 7) % 24)) % 256;
  return jpeg.encode({ data, width, height }, 75).data;
}
