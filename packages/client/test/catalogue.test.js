import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Library } from '../src/library.ts';

test('many books are asked for by id in requests that the API takes, and come in order', async (t) => {
  const lengths = [];
  t.mock.method(globalThis, 'fetch', async (_url, { body }) => {
    const { ids } = (await new Response(body).json()).variables;
    lengths.push(ids.length);
    return Response.json({ data: { booksById: ids.map((id) => ({ id })) } });
  });
  const ids = Array.from({ length: 450 }, (_, index) => String(index));
  const books = await new Library('http://127.0.0.1').booksById(ids);
  assert.deepEqual(lengths, [200, 200, 50]);
  assert.deepEqual(
    books.map(({ id }) => id),
    ids,
  );
});
