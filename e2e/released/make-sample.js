// Writes the sample of a new format: `node e2e/released/make-sample.js NUMBER`. A sample that exists is never made again.
// Its keys are those of a throwaway library.
import { execFileSync } from 'node:child_process';
import { globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { Library, Profile } from '@rainforest/client';
import { folderStore } from '@rainforest/client/node';
import { TINY_PNG } from '@rainforest/ebook/testing';
import { addBook } from '../support/books.js';
import { person } from '../support/command.js';
import { form } from '../support/committee.js';
import { scratchPath } from '../support/scratch.js';
import { found, PASSPHRASE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const sample = scratchPath('sample');
mkdirSync(sample);
const library = await startLibrary({ data: join(sample, 'data') });
const founder = await found(library.url, library.setupCode);
const { treasury, apiKeys } = founder.session;
const profileIn = (folder) => new Profile(new Library(library.url), folderStore(join(sample, folder)));
const profile = profileIn('profile');
const first = await profile.register({ name: 'Reader', passphrase: PASSPHRASE });
await treasury.deposit({ account: first.account, amount: 5000, reference: 'first' });
await first.session.subscribe({ months: 2 });
const reader = await profile.replaceKeys(PASSPHRASE);
await reader.session.changeAlgorithm('ML-DSA-87');
await treasury.deposit({ account: reader.account, amount: 700 });
const books = [await addBook(founder.session, 'Shelved', { cover: TINY_PNG })];
await reader.session.reading.putMark(await new Library(library.url).book(books[0].id), {
  id: 'mark',
  kind: 'highlight',
  place: 'here',
  excerpt: '',
  note: 'A note',
});
await reader.session.reading.sync();
const { key: apiKey } = await apiKeys.create('sample');
// Before the committee and the rotation, whose blocks would double the sample's size.
const operator = person(() => library.url);
await operator.run(['checkpoint', '--data', library.data]);
await operator.run(['backup', '--data', library.data, '--out', join(sample, 'library.backup')]);
const committee = ['first-librarian', 'second-librarian'];
const members = [];
for (const name of committee) {
  members.push(await profileIn(name).register({ name, passphrase: PASSPHRASE }));
  await founder.session.members.setRoles(members.at(-1).account, { librarian: true, treasurer: false });
}
await form(members, 2, { allowance: 5000 });
const [giftCode] = await treasury.gift({ amount: 300 });
await founder.session.rotate({ early: true });
books.push(await addBook(founder.session, 'An Arrival'));
const facts = {
  phrases: { founder: founder.phrase, reader: reader.phrase },
  balance: (await reader.session.status()).balance,
  books: books.map(({ id, title, bytes }) => ({ id, title, bytes: bytes.toString('base64') })),
  giftCode,
  apiKey,
  committee,
};
await library.stop();

writeFileSync(join(sample, 'facts.json'), JSON.stringify(facts));
// Each start writes these again, and they name the place where the sample was made.
for (const part of ['config', 'logs', 'ledger/peer/externalbuilder'])
  rmSync(join(library.data, part), { recursive: true });
// Raft's log goes last: it is mostly zeros, which would keep the ledger's copies too far apart to compress as one.
const files = globSync('**', { cwd: sample, withFileTypes: true })
  .filter((entry) => entry.isFile() && !/^LOG|\.tmp$/.test(entry.name))
  .map(({ parentPath, name }) => relative(sample, resolve(sample, parentPath, name)))
  .sort((a, b) => Number(a.endsWith('.wal')) - Number(b.endsWith('.wal')));
const archive = execFileSync('tar', ['--create', '--numeric-owner', ...files], {
  cwd: sample,
  maxBuffer: 2 ** 30,
});
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
writeFileSync(
  new URL(`format-${Number(process.argv[2])}.tar.br`, import.meta.url),
  brotliCompressSync(archive, { params }),
  { flag: 'wx' },
);
