// Everyone shares a demo, so no visitor may shut the next one out.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Library, memoryStore, Profile } from '@rainforest/client';
import { DAY } from '../support/clock.js';
import { startDemo } from '../support/demo.js';

const demo = await startDemo();
after(() => demo.stop());
const { passphrase, ...guests } = await (await fetch(`${demo.url}/demo/keys`)).json();
const library = new Library(demo.url);

async function enterAs(role) {
  const profile = new Profile(library, memoryStore());
  return { profile, session: await profile.recover({ phrase: guests[role].phrase, passphrase }) };
}

test('the demo’s next rotation is at most a month away', async () => {
  const { dueAt } = (await library.info()).facts;
  assert.ok(Date.parse(dueAt) <= Date.now() + 31 * DAY, dueAt);
});

const { reader, librarian } = guests;
for (const [refused, role, attempt] of [
  ['replace an account’s keys', 'reader', ({ profile }) => profile.replaceKeys(passphrase)],
  ['replace an account’s keys', 'librarian', ({ profile }) => profile.replaceKeys(passphrase)],
  ['change an account’s algorithm', 'reader', ({ session }) => session.changeAlgorithm('ML-DSA-87')],
  ['close accounts', 'reader', ({ session }) => session.closeAccount()],
  ['retire algorithms', 'librarian', ({ session }) => session.retireAlgorithms(['ML-DSA-87'])],
  ['suspend members', 'librarian', ({ session }) => session.members.setSuspended(reader.account, true)],
  [
    'change roles',
    'librarian',
    ({ session }) => session.members.setRoles(librarian.account, { librarian: false, treasurer: false }),
  ],
  [
    'move a member’s months',
    'librarian',
    ({ session }) => session.members.moveMonths(reader.account, librarian.account),
  ],
  [
    'form a committee',
    'librarian',
    async ({ session }) => {
      const members = await session.members.list();
      const accounts = members
        .filter(({ roles }) => roles.includes('librarian'))
        .map(({ account }) => account);
      return session.committee.propose({
        kind: 'committee',
        threshold: 2,
        accounts,
        policy: { allowance: 0 },
      });
    },
  ],
]) {
  test(`the demo does not ${refused} for its ${role}, and goes on working for this visitor and the next`, async () => {
    const visitor = await enterAs(role);
    const before = await visitor.session.status();
    await assert.rejects(attempt(visitor), { code: 'FORBIDDEN', message: new RegExp(`does not ${refused}`) });

    const [{ id }] = (await library.books()).books;
    const again = await visitor.profile.unlock(passphrase);
    for (const session of [again, (await enterAs(role)).session]) {
      assert.deepEqual(await session.status(), before);
      assert.ok((await session.openBook(id)).size > 0);
    }
  });
}
