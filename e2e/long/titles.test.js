// A title's files through a merge, a replacement, a split and a withdrawal, on a real ledger.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Library } from '@rainforest/client';
import { Server } from '@rainforest/client/keyless';
import { fetchBook } from '@rainforest/client/testing';
import { makeEpub, makePdf, TINY_PNG } from '@rainforest/ebook/testing';
import { addBook, assertReads, bookFile } from '../support/books.js';
import { person } from '../support/command.js';
import { startGateway } from '../support/gateway.js';
import { scratchPath } from '../support/scratch.js';
import { found, signIn } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const librarian = person(() => server.url);
let server, library, founder;

before(async () => {
  server = await startLibrary();
  library = new Library(server.url);
  founder = await found(server.url, server.setupCode);
  await librarian.run(['recover'], { input: founder.phrase });
});
after(() => server.stop());

/** The paths of a title's bodies, made old enough to be reclaimed as soon as they are retired. */
async function agedBodies(id) {
  const { files } = await fetchBook(new Server(server.url), id);
  const paths = files.map(({ blob }) => join(server.data, 'store/blobs', blob.slice(0, 2), blob));
  for (const path of paths) utimesSync(path, 0, 0);
  return paths;
}

async function assertNewDeviceReads(...books) {
  const session = await signIn(server.url, founder);
  for (const book of books) await assertReads(session, book);
}

test('every id finds its file through a merge, a replacement and a split, and only retired bodies go', async (t) => {
  const { books } = founder.session;
  const epub = await addBook(founder.session, 'Ferns', { cover: TINY_PNG });
  const twin = await addBook(founder.session, 'Ferns Again');
  const pdf = { title: 'The PDF', bytes: Buffer.from(makePdf({ info: '/Title (Fern Plates)' })) };
  [{ id: pdf.id }] = await books.add([bookFile('plates.pdf', pdf.bytes)]);

  await librarian.refused(['merge', epub.id, twin.id], 'BAD_INPUT', /both have a file of the format EPUB/);
  await Promise.all([books.merge(pdf.id, [epub.id]), librarian.run(['merge', pdf.id, epub.id])]);
  const merged = await library.book(epub.id);
  assert.deepEqual(
    [merged.id, merged.title, merged.formats, merged.hasCover],
    [pdf.id, 'Fern Plates', ['EPUB', 'PDF'], true],
  );
  assert.equal((await library.books()).totalCount, 2);
  await assertNewDeviceReads(epub, pdf);
  const [replacedBody, pdfBody] = await agedBodies(pdf.id);

  const corrected = { ...epub, bytes: Buffer.from(await makeEpub({ title: 'Ferns, corrected' })) };
  const [path, out] = [scratchPath('corrected.epub'), scratchPath('got')];
  writeFileSync(path, corrected.bytes);
  for (const replaces of [null, /** @type {const} */ ('PDF')])
    await assert.rejects(books.putFile(pdf.id, bookFile('a.epub', corrected.bytes), { replaces }), {
      code: 'BAD_INPUT',
    });
  for (const replaced of [true, false]) {
    const put = await librarian.run(['put-file', pdf.id, path]);
    assert.deepEqual([put.fileId, put.format, put.replaced], [epub.id, 'EPUB', replaced]);
  }
  await librarian.run(['get', pdf.id, '--format', 'epub', '--out', out]);
  assert.deepEqual(readFileSync(out), corrected.bytes);
  await librarian.refused(['get', pdf.id, '--format', 'cbz', '--out', out], 'NOT_FOUND', /no .*file/);
  while (existsSync(replacedBody)) await sleep(50, undefined, { signal: t.signal });
  assert.ok(existsSync(pdfBody));

  await books.rekey(epub.id);
  await founder.session.rotate({ sameMonth: true });
  const [keptBody, withdrawnBody] = await agedBodies(pdf.id);
  assert.deepEqual(await librarian.run(['split', epub.id, '--format', 'pdf']), { id: pdf.id });
  await assertNewDeviceReads(corrected, pdf);
  await books.withdraw(pdf.id);
  while (existsSync(withdrawnBody)) await sleep(50, undefined, { signal: t.signal });
  assert.ok(existsSync(keptBody));
  assert.equal((await fetch(server.url + (await library.book(epub.id)).coverUrl)).status, 200);

  await books.withdraw(epub.id);
  await librarian.run(['add', path]);
  await assertNewDeviceReads(corrected);
  assert.deepEqual((await librarian.run(['check', '--data', server.data])).damaged, []);
  const events = (await founder.session.members.log()).items.map(({ event }) => event);
  for (const event of ['booksMerged', 'filesReplaced', 'bookSplit'])
    assert.equal(events.filter((each) => each === event).length, 1, event);
});

test('the gateway puts, splits, merges and removes a file', async (t) => {
  const gateway = await startGateway(server.url, founder.phrase);
  t.after(() => gateway.stop());
  const { id } = await addBook(founder.session, 'Mosses');
  const content = Buffer.from(makePdf({ padding: 1 })).toString('base64');
  const put = await gateway.ask(
    `mutation { putFile(id: "${id}", name: "a.pdf", content: "${content}") { fileId } }`,
  );
  const { fileId } = put.data.putFile;
  assert.deepEqual(await gateway.ask(`{ get(id: "${id}", format: "PDF") { content } }`), {
    data: { get: { content } },
  });
  const changes = `split(id: "${id}", format: "PDF") merge(id: "${id}", otherIds: ["${fileId}"]) removeFile(id: "${id}", format: "PDF")`;
  assert.deepEqual(await gateway.ask(`mutation { ${changes} }`), {
    data: { split: fileId, merge: id, removeFile: id },
  });
  assert.deepEqual((await library.book(fileId)).formats, ['EPUB']);
  const { errors } = await gateway.ask(`mutation { split(id: "${id}", format: "scroll") }`);
  assert.equal(errors[0].extensions.code, 'BAD_INPUT');
});
