// What each release has stored opens in this build: its data folder, profile, phrases and backup.
import assert from 'node:assert/strict';
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Library, Profile, Services, toolkit } from '@rainforest/client';
import { folderStore } from '@rainforest/client/node';
import { makePdf } from '@rainforest/ebook/testing';
import { FOLDER_FORMAT } from '@rainforest/infra/testing';
import { assertReads, bookFile } from '../support/books.js';
import { person } from '../support/command.js';
import { carry, resume } from '../support/committee.js';
import { RELEASED, unpackSample } from '../support/released.js';
import { scratchPath } from '../support/scratch.js';
import { PASSPHRASE, PRICE, signIn } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const SAMPLES = globSync('format-*.tar.br', { cwd: RELEASED });
const operator = person(() => 'http://127.0.0.1');

// The present format may change until it is released, and gets its sample then.
test('each earlier format has its sample', () => {
  for (let format = 1; format < FOLDER_FORMAT; format++)
    assert.ok(SAMPLES.includes(`format-${format}.tar.br`));
});

for (const name of SAMPLES) {
  const { sample, facts } = unpackSample(name);
  const books = facts.books.map((book) => ({ ...book, bytes: Buffer.from(book.bytes, 'base64') }));
  const unlock = ({ url }, profile = 'profile') =>
    new Profile(new Library(url), folderStore(join(sample, profile))).unlock(PASSPHRASE);

  test(`the folder and profile of ${name} open, and the library goes on`, async (t) => {
    const data = join(sample, 'data');
    const exported = await operator.run(['export', '--data', data, '--out', scratchPath('books')], {
      input: facts.phrases.founder,
    });
    for (const { id, bytes } of books)
      assert.deepEqual(readFileSync(exported.find((book) => book.id === id).file), bytes);

    const library = await startLibrary({ data });
    t.after(() => library.stop());
    const [reader, founder] = await Promise.all([
      unlock(library),
      signIn(library.url, { phrase: facts.phrases.founder }),
    ]);
    for (const book of books) await assertReads(reader, book);
    assert.equal((await founder.members.find(reader.account)).name, 'Reader');
    await reader.reading.sync();
    for (const { id, bytes } of books) {
      const { files } = await new Library(library.url).book(id);
      assert.deepEqual(
        files.map((file) => [file.id, file.contentId, file.format, file.size]),
        [[id, id, 'EPUB', bytes.length]],
      );
    }
    const [{ id, kind, place, note }] = (await reader.reading.record(books[0].id)).marks;
    assert.deepEqual([id, kind, place, note], ['mark', 'highlight', 'here', 'A note']);
    assert.deepEqual(
      (await reader.reading.notes()).map(({ title }) => title),
      ['Shelved'],
    );
    assert.equal(
      (await founder.treasury.deposit({ account: reader.account, amount: 1, reference: 'first' })).amount,
      5000,
    );
    await reader.redeem(facts.giftCode);
    assert.equal((await reader.subscribe()).balance, facts.balance + 300 - PRICE);
    // Someone who was shut out before the upgrade may have the month seed, so it changes once.
    const { month, generation } = await founder.rotationPlan();
    for (let visit = 0; visit < 2; visit++) await founder.changeOwedKeys();
    const changed = await founder.rotationPlan();
    assert.deepEqual([changed.month, changed.generation], [month, generation + 1]);
    // The title's record is written anew, and its first file must still open.
    await founder.books.putFile(books[0].id, bookFile('a.pdf', makePdf()));
    await founder.rotate({ early: true });
    for (const book of books)
      await assertReads(await signIn(library.url, { phrase: facts.phrases.reader }), book);
    const ciphertext = await toolkit.tdue.encrypt((await toolkit.tdue.keygen()).publicKey, Uint8Array.of(1));
    await new Services(new Library(library.url), { apiKey: facts.apiKey }).putCiphertext({ ciphertext });
    if (facts.committee) {
      const members = await Promise.all(
        facts.committee.map(async (name) => ({ session: await unlock(library, name) })),
      );
      // After one visit, a device needs nothing but the vault.
      for (const { session } of members) await session.committee.advance();
      const vaultOf = (name) => new Map([['vault', readFileSync(join(sample, name, 'vault'), 'utf8')]]);
      const cleared = await Promise.all(
        facts.committee.map((name, at) => resume(library.url, members[at], vaultOf(name))),
      );
      assert.equal((await carry({ kind: 'prices', price: 1 }, ...cleared)).state, 'done');
    }
    assert.deepEqual((await operator.run(['check', '--data', data])).damaged, []);
    await operator.run(['checkpoint', '--data', data]);
    const lines = readFileSync(join(data, 'checkpoints', 'list.jsonl'), 'utf8')
      .trim()
      .split('\n');
    // The sample is a copy, so it has gone on with a new key.
    const keys = new Set(lines.map((line) => `--key=${JSON.parse(line).publicKey}`));
    await operator.run(['audit', '--data', data, ...keys]);
  });

  test(`the backup of ${name} restores`, async (t) => {
    const data = scratchPath('restored');
    await operator.run(['restore', join(sample, 'library.backup'), '--data', data]);
    const library = await startLibrary({ data });
    t.after(() => library.stop());
    const reader = await unlock(library);
    assert.equal((await reader.status()).balance, facts.balance);
    await assertReads(reader, books[0]);
  });

  test(`a profile of a later format than ${name} is refused as that`, async () => {
    const profile = scratchPath('later');
    mkdirSync(profile);
    writeFileSync(
      join(profile, 'vault'),
      JSON.stringify({ ...JSON.parse(readFileSync(join(sample, 'profile', 'vault'))), version: 99 }),
    );
    await operator.refused(['status', '--profile', profile], 'DAMAGED', /format 99.*newer Rainforest/);
  });
}
