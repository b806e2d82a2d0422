// Runs a library's life behind a recording proxy, then searches all that it left for its secrets.
import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { before, test } from 'node:test';
import { bookKeyAt, fetchShelf } from '@rainforest/client/testing';
import { epubFiles, makeZip } from '@rainforest/ebook/testing';
import { uint64 } from '@rainforest/protocol/bytes';
import { bookFile } from '../support/books.js';
import { startProxy } from '../support/proxy.js';
import { actorOf, found, join, PRICE } from '../support/sdk.js';
import { findSecrets, placesOf } from '../support/search.js';
import { startLibrary } from '../support/server.js';
import { csvStatement } from '../support/statements.js';

const NAME = 'Quillwort Under-Canopy';
const SENTENCE = 'Nobody had counted the orchids above the ninth fork.';
const TITLE = 'The Ninth Fork';
const DEPOSIT = 1_987_654_321;
const TRANSFER = { payer: 'Hornwort Benefactress', text: 'for the epiphyte shelf', amount: '12345678.91' };

let library, traffic, secrets;

const places = () => placesOf(library, traffic);
const search = (wanted, within = places()) => findSecrets(wanted, within);

before(async () => {
  library = await startLibrary();
  const proxy = await startProxy(library.url);
  try {
    secrets = await live(proxy.url);
  } finally {
    proxy.stop();
    await library.stop();
  }
  traffic = Buffer.concat(proxy.traffic);
});

async function live(url) {
  const founder = await found(url, library.setupCode);
  // Not compressed, so that the sentence would show if the body were not encrypted.
  const files = epubFiles({ title: TITLE, chapters: [{ title: 'One', text: SENTENCE }] });
  const epub = Buffer.from(await makeZip(files, { level: 0 }));
  assert.ok(epub.includes(SENTENCE));
  const [{ id }] = await founder.session.books.add([bookFile('fork.epub', epub)]);
  const reader = await join(url, { name: NAME, founder, amount: DEPOSIT });
  const { balance } = await reader.session.subscribe({ months: 3 });
  assert.equal(balance, DEPOSIT - 3 * PRICE);

  const { pass, server, keys } = await actorOf(url, reader.phrase);
  const kept = { name: NAME, sentence: SENTENCE, phrase: reader.phrase, 'account seed': keys.seed };
  const [transfer, rest] = await creditTransfer(url, founder);
  Object.assign(kept, {
    payer: TRANSFER.payer,
    'payer’s text': TRANSFER.text,
    'written amount': TRANSFER.amount,
  });
  for (const [name, amount] of Object.entries({ deposit: DEPOSIT, balance, transfer, rest })) {
    kept[name] = uint64(BigInt(amount));
    kept[`${name}, big-endian`] = uint64(BigInt(amount)).reverse();
    kept[`${name}, in digits`] = String(amount);
  }
  // The key is an arrival in the first month, on a fresh shelf in the second, and on an updated one in the third.
  for (const month of [1, 2, 3]) {
    if (month > 1) await founder.session.rotate({ early: true });
    await reader.session.reading.discard(id);
    assert.ok(epub.equals(await (await reader.session.openBook(id)).read(0, epub.length)));
    const access = await pass.refresh();
    kept[`month seed ${month}`] = access.newest.seed;
    kept['book key'] = await bookKeyAt(access, await fetchShelf(server, access, 0), 0);
  }
  return kept;
}

/** From a statement, to a member for whom the payer is then remembered. Returns the amount, and what its months left of it. */
async function creditTransfer(url, founder) {
  const { account, session } = await join(url, {});
  const choices = { 2: { account, remember: true } };
  const { rows } = await founder.session.statements.credit(csvStatement([TRANSFER]), { choices });
  assert.equal(rows[0].outcome, 'credited');
  return [rows[0].amount, (await session.status()).balance];
}

test('the search covers the ledger, the store, the logs and the traffic', () => {
  const all = places();
  for (const pattern of [
    /peer.*blockfile/,
    /orderer.*blockfile/,
    /^store\/blobs\//,
    /^logs\/peer/,
    /^traffic$/,
  ]) {
    assert.ok(
      [...all].some(([place, bytes]) => pattern.test(place) && bytes.length > 0),
      `nothing matches ${pattern}`,
    );
  }
  assert.ok(search({ title: TITLE }, all).includes('title in traffic'), 'what is public does show');
});

test('no secret is in any of them, raw, in hex or in base64', () => {
  assert.deepEqual(search(secrets), []);
});

test('a planted secret is found, in every spelling and at every offset', () => {
  const folder = joinPath(library.data, 'logs', 'planted');
  mkdirSync(folder);
  const expected = [];
  for (const [name, secret] of Object.entries(secrets)) {
    for (const encoding of ['raw', 'hex', 'base64', 'base64url']) {
      for (const offset of [3, 4, 5]) {
        const bytes = Buffer.concat([Buffer.alloc(offset, 0xfb), Buffer.from(secret), Buffer.alloc(3, 0xfe)]);
        const file = `${expected.length}.log`;
        writeFileSync(joinPath(folder, file), encoding === 'raw' ? bytes : bytes.toString(encoding));
        expected.push(`${name} in logs/planted/${file}`);
      }
    }
  }
  const hits = search(secrets);
  rmSync(folder, { recursive: true });
  assert.deepEqual(hits.sort(), expected.sort());
});
