import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openStore, reserveStore } from '../src/index.ts';
import { mockS3 } from './mock-s3.js';

async function bucket(t, faults) {
  const { env, objects } = await mockS3(t, faults);
  Object.assign(process.env, env);
  return { objects, store: await openStore('s3://books/canopy') };
}

test('a sound bucket passes the probe, which leaves nothing', async (t) => {
  const { store, objects } = await bucket(t);
  await store.probe();
  assert.equal(objects.size, 0);
});

test('a prefix that is in use is refused', async (t) => {
  const { store, objects } = await bucket(t);
  objects.set('canopy/uploads/holiday.jpg', Buffer.from('theirs'));
  await assert.rejects(reserveStore(store, 'first'), { code: 'BAD_INPUT', message: /already has "uploads"/ });
  assert.equal(objects.size, 1);
});

const always = (...refusal) => ({ refuse: () => refusal });
const denying = (denied) => ({ refuse: ({ method }) => method === denied && [403, 'AccessDenied'] });
const FAULTS = {
  'ignores If-Match': [{ ignored: ['if-match'] }, /lacks conditional writes/],
  'ignores If-None-Match': [{ ignored: ['if-none-match'] }, /lacks conditional writes/],
  'refuses conditions': [
    { refuse: ({ headers }) => headers['if-match'] && [501, 'NotImplemented'] },
    /lacks conditional writes/,
  ],
  'may not be read': [denying('GET'), /permission s3:GetObject/],
  'may not be written': [denying('PUT'), /permission s3:PutObject/],
  'may not be listed': [denying('LIST'), /permission s3:ListBucket/],
  'may not be deleted from': [denying('DELETE'), /permission s3:DeleteObject/],
  'is in another region': [
    always(400, 'AuthorizationHeaderMalformed', '<Region>eu-west-1</Region>'),
    /AWS_REGION to eu-west-1/,
  ],
  'redirects to its region': [always(301, 'PermanentRedirect'), /another region/],
  'does not exist': [always(404, 'NoSuchBucket'), /bucket does not exist/],
  'does not know the key': [always(403, 'InvalidAccessKeyId'), /credentials are wrong.*AWS_ACCESS_KEY_ID/],
  'has another secret': [
    always(403, 'SignatureDoesNotMatch'),
    /credentials are wrong.*AWS_SECRET_ACCESS_KEY/,
  ],
};
for (const [fault, [faults, message]] of Object.entries(FAULTS)) {
  test(`a bucket that ${fault} is refused as that, and is not marked`, async (t) => {
    const { store, objects } = await bucket(t, faults);
    await assert.rejects(reserveStore(store, 'first'), { message });
    assert.ok(!objects.has('canopy/library'));
  });
}
