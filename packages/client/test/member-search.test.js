import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memberSearch } from '../src/staff/member-search.ts';

const RUNNING_MONTH = 3;
const PLAIN = {
  memberNumber: '',
  roles: ['reader'],
  paidThrough: 0,
  suspended: false,
  closed: false,
  refund: null,
};

const crowd = Array.from({ length: 10_000 }, (_, index) => ({
  ...PLAIN,
  name: `Reader ${index}`,
  account: `9000-${String(index).padStart(4, '0')}`,
}));
const search = memberSearch(
  [
    ...crowd.toReversed(),
    { ...PLAIN, name: 'Zoë O’Neil', account: '1234-5671', paidThrough: 3 },
    { ...PLAIN, name: '夏目 花子', account: '2000-0001', paidThrough: 4, roles: ['reader', 'treasurer'] },
    { ...PLAIN, name: 'Łukasz', account: '2000-0002', suspended: true, refund: { amount: 5 } },
    { ...PLAIN, name: '', account: '2000-0003', closed: true, paidThrough: 9 },
  ],
  RUNNING_MONTH,
);
const accounts = (words, group = 'all') => search({ words, group }).map(({ account }) => account);

test('one member is found among ten thousand, however her name or number is typed', () => {
  for (const words of ["o'neil ZOE", '1234-5671', '12345671', ' 1234 5671 ', '１２３４５６７１']) {
    assert.deepEqual(accounts(words), ['1234-5671'], words);
  }
  assert.deepEqual(accounts('花子'), ['2000-0001']);
  assert.deepEqual(accounts('lukasz'), ['2000-0002']);
  assert.deepEqual(accounts('.*'), []);
});

test('members are in order of name', () => {
  assert.deepEqual(search({ words: 'reader', group: 'all' }), crowd);
});

test('each group holds its own, and closed accounts are in no other', () => {
  assert.deepEqual(accounts('', 'subscribed').sort(), ['1234-5671', '2000-0001']);
  assert.deepEqual(accounts('', 'lapsing'), ['1234-5671']);
  assert.deepEqual(accounts('', 'staff'), ['2000-0001']);
  assert.deepEqual(accounts('', 'suspended'), ['2000-0002']);
  assert.deepEqual(accounts('', 'refund'), ['2000-0002']);
  assert.deepEqual(accounts('', 'closed'), ['2000-0003']);
  assert.equal(accounts('', 'unsubscribed').length, 10_001);
});

test('a group that does not exist is refused, with those that do', () => {
  for (const group of ['everyone', 'constructor'])
    assert.throws(() => search({ group }), { code: 'BAD_INPUT', message: /one of all, subscribed/ });
});
