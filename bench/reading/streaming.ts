// Saving 200 MB as `rainforest get --openly` does, beside one plain download of the same file.
import assert from 'node:assert/strict';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { saveBook } from '@rainforest/client/node';
import { scratchPath } from '../../e2e/support/scratch.js';
import { interleave, median, ratio, timeOf, type Figure } from '../support/figures.ts';
import { hashOf } from './books.ts';
import type { StockedBook, Subscriber } from './stock.ts';

const ROUNDS = 9;

export async function measureStreaming(
  url: string,
  { session }: Subscriber,
  { id, hash, plain }: StockedBook,
): Promise<Figure> {
  async function speedOf(save: (path: string) => Promise<void>): Promise<number> {
    const path = scratchPath('saved.epub');
    const time = await timeOf(() => save(path));
    assert.equal(await hashOf(path), hash, 'The saved file is not the book.');
    await rm(path);
    return plain.size / 1000 / time;
  }
  const speeds = await interleave('Streaming', ROUNDS, {
    real: () => speedOf(async (path) => saveBook(await session.openBook(id, { openly: true }), path)),
    plain: () =>
      speedOf(async (path) => {
        const { body } = await fetch(url + plain.path, { headers: plain.headers });
        // With the usual 64 KiB, the download would wait for each write.
        await pipeline(body ?? [], createWriteStream(path, { highWaterMark: 2 ** 22 }));
      }),
  });
  return ratio(
    'streamRatio',
    'the speed of downloading and decrypting 200 MB, over that of downloading',
    median('streamMbPerSecond', 'opened, decrypted and saved', speeds.real),
    median('plainStreamMbPerSecond', 'unencrypted, saved from one request', speeds.plain),
  );
}
