// Edits that cross each other, on one library. The tests run in order.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { Library } from '@rainforest/client';
import { calibreOpf, makeEpub, makePdf } from '@rainforest/ebook/testing';
import { addBook, assertReads, bookFile } from '../support/books.js';
import { person } from '../support/command.js';
import { appoint, form, settle } from '../support/committee.js';
import { takeUpWithoutDecimals } from '../support/older-library.js';
import { startProxy } from '../support/proxy.js';
import { found, join, signIn } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const COVER = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="6" height="9"/>');

let library, proxy, ana, slow;

before(async () => {
  library = await startLibrary();
  proxy = await startProxy(library.url);
  ana = await found(library.url, library.setupCode);
  slow = await signIn(proxy.url, ana);
});

after(async () => {
  proxy.stop();
  await library.stop();
});

const facts = async () => (await ana.session.status()).library;

/** The rival commits after the slow device has made its request, and before that arrives. */
async function crossed(action, act, rival) {
  let hasCrossed = false;
  proxy.intercept = async ({ name }) => {
    if (name !== action || hasCrossed) return;
    hasCrossed = true;
    await rival();
  };
  await act();
  assert.ok(hasCrossed);
}

test('a book from Calibre arrives whole although a colleague adds one of its files first', async () => {
  const pdf = Buffer.from(makePdf({ info: '/Title (Reeds)' }));
  const files = [
    bookFile('Reeds (1)/a.epub', Buffer.from(await makeEpub({ title: 'Reeds' }))),
    bookFile('Reeds (1)/a.pdf', pdf),
    bookFile('Reeds (1)/metadata.opf', Buffer.from(calibreOpf(1, { title: 'Reeds' }))),
  ];
  let id;
  await crossed(
    'addBooks',
    async () => ([{ id }] = await slow.books.add(files)),
    () => ana.session.books.add([bookFile('reeds.pdf', pdf)]),
  );
  const { formats, files: held } = await new Library(library.url).book(id);
  assert.deepEqual(formats, ['EPUB', 'PDF']);
  const stale = { expectedContentIds: [held[1].contentId] };
  await assert.rejects(ana.session.books.withdraw(id, stale), { code: 'CONFLICT' });
  await ana.session.books.withdraw(id, { expectedContentIds: held.map(({ contentId }) => contentId) });
});

test('an edit, a cover, an import and a rekey each keep what another device changed in a book', async () => {
  const book = await addBook(ana.session, 'Ferns');
  const rival = (changes) => () => ana.session.books.update(book.id, changes);
  const csv = bookFile('list.csv', Buffer.from('file,title,language\nferns.epub,Mosses,fr\n'));
  const open = () => bookFile('ferns.epub', book.bytes);
  await crossed(
    'updateBooks',
    () => slow.books.update(book.id, { title: 'Mosses' }),
    rival({ description: 'Green' }),
  );
  await crossed(
    'updateBooks',
    () => slow.books.update(book.id, { cover: COVER }),
    rival({ published: '1851' }),
  );
  await crossed('updateBooks', () => slow.books.import(csv, { open }), rival({ title: 'Lichens' }));
  await crossed('rekeyBook', () => slow.books.rekey(book.id), rival({ subjects: ['Plants'] }));
  assert.partialDeepStrictEqual(await new Library(library.url).book(book.id), {
    title: 'Lichens',
    description: 'Green',
    published: '1851',
    language: 'fr',
    subjects: ['Plants'],
    hasCover: true,
  });
  await assertReads(ana.session, book);
});

test('an import whose book a colleague adds first still gives it its details', async () => {
  const file = bookFile('oaks.epub', await makeEpub({ title: 'Oaks' }));
  const csv = bookFile('list.csv', Buffer.from('file,title\noaks.epub,Elms\n'));
  let report;
  await crossed(
    'addBooks',
    async () => (report = await slow.books.import(csv, { open: () => file })),
    () => ana.session.books.add([file]),
  );
  const [{ id, change }] = report.rows;
  assert.deepEqual([change, (await new Library(library.url).book(id)).title], ['updated', 'Elms']);
});

test('an edit of many books spans batches, keeps a colleague’s work, and reports each book', async () => {
  const volumes = Array.from({ length: 105 }, async (_, place) =>
    bookFile(`${place}.epub`, await makeEpub({ title: `Annals ${place}` })),
  );
  const ids = (await ana.session.books.add(await Promise.all(volumes))).map(({ id }) => id);
  const edit = { set: { series: 'Annals' }, numberFrom: 0, add: { subjects: ['Years'] } };
  const fates = (results) =>
    results.map(({ change, outcome, error }) => change ?? `${outcome} ${error.code}`);

  const stopper = new AbortController();
  let results;
  await crossed(
    'updateBooks',
    async () => (results = await slow.books.updateMany(ids, edit, { signal: stopper.signal })),
    async () => {
      await ana.session.books.update(ids[0], { title: 'Origins', subjects: ['Starts'] });
      await ana.session.books.update(ids[104], { subjects: ['Ends'] });
      await ana.session.books.withdraw(ids[7]);
      stopper.abort();
    },
  );
  assert.deepEqual(fates(results), Array(100).fill('updated').with(7, 'refused NOT_FOUND'));

  const progress = [];
  results = await slow.books.updateMany(ids, edit, { onProgress: ({ done }) => progress.push(done) });
  assert.deepEqual(
    fates(results),
    Array(105).fill('unchanged').fill('updated', 100).with(7, 'refused NOT_FOUND'),
  );
  assert.deepEqual(progress, [100, 105]);
  assert.partialDeepStrictEqual(await new Library(library.url).booksById([ids[0], ids[104]]), [
    { title: 'Origins', series: 'Annals', seriesIndex: 0, subjects: ['Starts', 'Years'] },
    { series: 'Annals', seriesIndex: 104, subjects: ['Ends', 'Years'] },
  ]);
});

test('two devices change different settings and plans, and both are kept', async () => {
  const cross = (first, second) =>
    crossed(
      'updateSettings',
      () => slow.updateSettings(first),
      () => ana.session.updateSettings(second),
    );
  const plans = [
    { months: 3, price: 2500 },
    { months: 12, price: 9000 },
  ];
  await cross({ name: 'Fernhill' }, { howToPay: 'Cash' });
  await cross({ plans: [plans[0]] }, { plans: [plans[1]] });
  await cross({ price: 1100 }, { price: 1200, invitationOnly: false });
  assert.partialDeepStrictEqual(await facts(), { name: 'Fernhill', howToPay: 'Cash', price: 1100, plans });
});

test('a value that she never saw is not overwritten', async () => {
  const from = await facts();
  await ana.session.updateSettings({ name: 'Understory' });
  await assert.rejects(slow.updateSettings({ name: 'Canopy', from }), { code: 'CONFLICT', message: /name/ });
});

test('a plan that is dearer than its months is refused', async () => {
  const dearer = { code: 'BAD_INPUT', message: /more than 3 single months/ };
  await assert.rejects(ana.session.updateSettings({ plans: [{ months: 3, price: 9999 }] }), dearer);
  await ana.session.updateSettings({ plans: [{ months: 3, price: 2500 }] });
  await assert.rejects(ana.session.updateSettings({ price: 800 }), dearer);
});

test('a role and a retired algorithm change without the others', async () => {
  const { account } = await join(library.url, {});
  await crossed(
    'setRoles',
    () => slow.members.setRoles(account, { librarian: true }),
    () => ana.session.members.setRoles(account, { treasurer: true }),
  );
  assert.deepEqual((await slow.members.find(account)).roles, ['reader', 'librarian', 'treasurer']);
  await crossed(
    'retireAlgorithms',
    () => slow.retireAlgorithms(['ML-DSA-44']),
    () => ana.session.retireAlgorithms(['ML-DSA-87']),
  );
  assert.deepEqual((await slow.status()).retiredAlgorithms.sort(), ['ML-DSA-44', 'ML-DSA-87']);
});

test('under a committee', async (t) => {
  await takeUpWithoutDecimals(library.url, ana, 'HUF', 2000);
  const reader = await join(library.url, { founder: ana, amount: 5000 });
  const ben = await appoint(library.url, ana, 'Ben');
  const clerk = await join(library.url, { name: 'Clerk' });
  await ana.session.members.setRoles(clerk.account, { librarian: true, treasurer: true });
  const command = person(() => library.url);
  await command.run(['recover'], { input: clerk.phrase });
  await form([ana, ben], 2, { allowance: 9000 });
  const carryOut = async ({ id }) => {
    if ((await ana.session.committee.proposal(id)).yourTurn) await ana.session.committee.approve(id);
    await ben.session.committee.approve(id);
    return settle(id, ana, ben);
  };

  await t.test(
    'an older library in forints reads no amount until the committee has said which it meant',
    async () => {
      const deposit = ['deposit', reader.account, '2000'];
      await command.refused(deposit, 'BAD_INPUT', /HUF\s2,000, .*decimals 0.*HUF\s20\.00, .*decimals 2/);
      assert.match((await command.call(['status'])).stdout, /HUF\s2,000 or HUF\s20\.00 a month/);
      assert.equal((await reader.session.subscribe()).balance, 3000);
      await command.refused(['decimals', '1'], 'BAD_INPUT', /0 or 2/);
      await command.refused(['decimals', '0'], 'NEEDS_APPROVAL', /committee propose decimals 0/);
      const asked = await command.run(['committee', 'propose', 'decimals', '0']);
      assert.equal(asked.summary, 'Settle that amounts in HUF have no decimals.');
      assert.partialDeepStrictEqual(await carryOut(asked), { state: 'done', reason: null, problem: null });
      assert.equal((await command.run(['decimals'])).decimals, 0);
      assert.equal((await command.run(deposit)).amount, 2000);
      await command.refused(['committee', 'propose', 'decimals', '2'], 'FORBIDDEN', /money is recorded/);
    },
  );

  await t.test('the command proposes one plan, or one role', async () => {
    const summaryOf = async (...words) => (await command.run(['committee', 'propose', ...words])).summary;
    assert.match(await summaryOf('plan', '12', '20000'), /^Add a plan of 12 months for HUF\s20,000\.$/);
    assert.match(
      await summaryOf('roles', clerk.account, '--take', 'treasurer'),
      /^Take the role of treasurer/,
    );
  });

  await t.test('the second of two open proposals does not undo the first', async () => {
    const plans = [{ months: 3, price: 5000 }];
    const open = [];
    for (const change of [
      { kind: 'prices', price: 2400 },
      { kind: 'prices', plans },
      { kind: 'policy', policy: { months: false } },
      { kind: 'policy', policy: { allowance: 100 } },
      { kind: 'prices', price: 3000 },
    ])
      open.push(await ana.session.committee.propose(change));
    assert.match(open[0].summary, /^Change the price of a month from HUF\s2,000 to HUF\s2,400\.$/);
    const ended = [];
    for (const proposal of open) ended.push(await carryOut(proposal));
    assert.partialDeepStrictEqual(await facts(), { price: 2400, plans });
    assert.partialDeepStrictEqual((await ana.session.committee.info()).policy, {
      months: false,
      allowance: 100,
    });
    assert.deepEqual(
      ended.map(({ state }) => state),
      ['done', 'done', 'done', 'done', 'failed'],
    );
    assert.match(ended[4].reason, /changed the price of a month/);
  });
});
