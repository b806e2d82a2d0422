// The six routes on a real ledger: in the clear over REST and GraphQL, and sealed through the SDK.
import assert from 'node:assert/strict';
import crypto from 'node:crypto';
import { after, before, test } from 'node:test';
import { Library, Services, toolkit } from '@rainforest/client';
import { joinClaim, splitClaim } from '@rainforest/pq-wasm/claim';
import { loadTdue } from '@rainforest/pq-wasm/tdue';
import { fromHex, testVectors } from '../../packages/pq-wasm/test/acvp.js';
import { person } from '../support/command.js';
import { startProxy } from '../support/proxy.js';
import { found } from '../support/sdk.js';
import { findSecrets, placesOf } from '../support/search.js';
import { startLibrary } from '../support/server.js';

const tdue = await loadTdue();
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
let library, founder, key;

before(async () => {
  library = await startLibrary();
  founder = await found(library.url, library.setupCode);
  ({ key } = await founder.session.apiKeys.create('tests'));
});
after(() => library.stop());

const asJson = (fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      value instanceof Uint8Array ? base64(value) : value,
    ]),
  );

async function post(route, body, apiKey = key) {
  const response = await fetch(`${library.url}/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    body: typeof body === 'string' ? body : JSON.stringify(asJson(body)),
  });
  return { status: response.status, ...(await response.json()) };
}

async function assertRefused(pending, status, code, cause) {
  const answer = await pending;
  assert.deepEqual([answer.status, answer.error?.code], [status, code], JSON.stringify(answer));
  assert.match(answer.error.message, cause);
}

/** By OpenSSL, which shares no code with the enclave's verifier or the browser's signer. */
function signed(msg, ver = 65) {
  const { publicKey, privateKey } = crypto.generateKeyPairSync(`ml-dsa-${ver}`);
  const pk = Buffer.from(publicKey.export({ format: 'jwk' }).pub, 'base64url');
  return { sig: crypto.sign(null, msg, privateKey), msg, pk, ver };
}

function encrypted(message) {
  const seed = crypto.randomBytes(32);
  const publicKey = tdue.publicKey(seed);
  const next = tdue.rotate(seed);
  const token = Buffer.concat([publicKey, next.token]);
  return { seed, ciphertext: tdue.encrypt(publicKey, Buffer.from(message)), token, nextSeed: next.seed };
}

for (const file of ['ml-dsa-sigver', 'ml-dsa-siggen']) {
  testVectors(`/verifySig answers as NIST's ${file} does`, file, [44, 65, 87], async (vector) => {
    const fields = ['sig', 'msg', 'pk', 'context'].map((name) => [name, fromHex(vector[name])]);
    const answer = await post('verifySig', { ...Object.fromEntries(fields), ver: vector.level }, null);
    assert.deepEqual(answer, { status: 200, valid: vector.valid ?? true });
  });
}

test('/verifySig takes each level under each of its names, and a false signature is no error', async () => {
  for (const [level, category] of [
    [44, 2],
    [65, 3],
    [87, 5],
  ]) {
    const good = signed(Buffer.from('a fern'), level);
    for (const ver of [level, category, `${level}`, `${category}`]) {
      assert.deepEqual(await post('verifySig', { ...good, ver }, null), { status: 200, valid: true });
    }
    for (const change of [{ msg: '' }, { context: 'AA==' }, { sig: Buffer.alloc(good.sig.length, 255) }]) {
      assert.deepEqual(await post('verifySig', { ...good, ...change }), { status: 200, valid: false });
    }
  }
});

const CLAIMS = {
  lwe: {
    statement: {
      modulus: 97,
      secretBound: 2,
      errorBound: 1,
      matrix: [
        [10, 20, 30],
        [41, -5, 6],
      ],
      target: [1, 58],
    },
    witness: { secret: [1, -2, 1] },
    other: [{ target: [1, 0] }, { secret: [0, 0, 0] }],
  },
  r1cs: {
    statement: {
      modulus: 701,
      inputs: { y: 49 },
      private: ['x'],
      constraints: [{ a: { x: 1 }, b: { x: 1 }, c: { y: 1 } }],
    },
    witness: { x: 7 },
    other: [{ inputs: { y: 64 } }, { x: 8 }],
  },
};

async function assertNotStored(request) {
  await assertRefused(post('getVerificationResult', { sig: request.sig }, null), 404, 'NOT_FOUND', /`sig`/);
}

for (const [
  kind,
  {
    witness,
    other: [changed, otherWitness],
    ...example
  },
] of Object.entries(CLAIMS)) {
  const statement = { kind, label: 'a test', ...example.statement };

  test(`a true ${kind} claim is recorded, and anyone can fetch the result`, async () => {
    const request = signed((await toolkit.prove(statement, witness)).claim);
    const recorded = { status: 200, valid: true, statement: base64(toolkit.hashStatement(statement)) };
    assert.deepEqual(await post('putVerificationResult', request), recorded);
    assert.deepEqual(await post('putVerificationResult', request), recorded);
    assert.deepEqual(await post('getVerificationResult', { sig: request.sig }, null), recorded);
  });

  test(`a true ${kind} proof is refused, and not stored, with another statement or signer`, async () => {
    const { claim } = await toolkit.prove(statement, witness);
    const { statement: proved, proof } = splitClaim(claim);
    const otherStatement = { ...statement, ...changed };
    const other = splitClaim((await toolkit.prove(otherStatement, otherWitness)).claim).statement;
    for (const request of [
      signed(joinClaim(other, proof)),
      signed(joinClaim({ ...proved, label: Buffer.from('another') }, proof)),
      { ...signed(claim), pk: signed(claim).pk },
    ]) {
      const { status, valid } = await post('putVerificationResult', request);
      assert.deepEqual([status, valid], [200, false]);
      await assertNotStored(request);
    }
  });

  // The thesis's verifier accepts any proof whose halves are equal.
  test(`a ${kind} proof of two equal halves is refused, and not stored`, async () => {
    const { statement: proved, proof } = splitClaim((await toolkit.prove(statement, witness)).claim);
    const half = proof.subarray(0, proof.length / 2);
    const zeros = Buffer.alloc(half.length);
    for (const msg of [
      joinClaim(proved, Buffer.concat([half, half])),
      joinClaim(proved, Buffer.concat([zeros, zeros])),
      Buffer.concat([half, half]),
    ]) {
      const request = signed(msg);
      const answer = await post('putVerificationResult', request);
      assert.ok(answer.valid === false || answer.error?.code === 'BAD_INPUT', JSON.stringify(answer));
      await assertNotStored(request);
    }
  });
}

test('/updateCipher moves a ciphertext at the full parameters, so that only the new key opens it', async () => {
  const { seed, ciphertext, token, nextSeed } = encrypted('a fern');
  const cipherId = crypto.createHash('sha256').update(ciphertext).digest('base64');
  assert.deepEqual(await post('putCiphertext', { ciphertext }), { status: 200, cipherId });
  const other = await founder.session.apiKeys.create('another');
  await assertRefused(
    post('updateCipher', { cipherId, token, ver: 1 }, other.key),
    403,
    'FORBIDDEN',
    /Another API key/,
  );
  const forged = Buffer.from(token);
  forged[forged.length - 2] ^= 1;
  await assertRefused(post('updateCipher', { cipherId, token: forged, ver: 1 }), 400, 'BAD_INPUT', /`token`/);

  assert.deepEqual(await post('updateCipher', { cipherId, token, ver: '1' }), { status: 200, cipherId });
  const updated = Buffer.from((await post('getCiphertext', { cipherId }, null)).ciphertext, 'base64');
  assert.equal(Buffer.from(tdue.decrypt(nextSeed, updated)).toString(), 'a fern');
  assert.throws(() => tdue.decrypt(seed, updated), { code: 'DECRYPT' });
});

test('bad input is refused with the name of its field', async () => {
  const good = signed(Buffer.from('a fern'));
  const cipherId = Buffer.alloc(32);
  const update = { cipherId, token: Buffer.alloc(1_956_936), ver: 1 };
  for (const [route, body, cause] of [
    ['verifySig', {}, /`sig` is missing.*`msg` is missing.*`pk` is missing.*`ver` is missing/],
    ...['AA', 'A A==', '-_-_', 7, null, [[]]].map((msg) => [
      'verifySig',
      { ...good, msg },
      /`msg` must be .*base64/,
    ]),
    ...[0, 66, '65 ', 'toString', [65]].map((ver) => ['verifySig', { ...good, ver }, /`ver` must be 44, 65/]),
    ['verifySig', { ...good, ver: 87 }, /`pk` must have 2592 bytes/],
    ['verifySig', { ...good, sig: good.sig.subarray(1) }, /`sig` must have 3309 bytes/],
    ['verifySig', { ...good, context: Buffer.alloc(256) }, /`context`/],
    ['verifySig', '[]', /JSON object/],
    ['verifySig', '', /JSON object|is missing/],
    ['verifySig', '{"sig', /malformed/],
    ['verifySig', `{"sig":${'['.repeat(1e6)}${']'.repeat(1e6)}}`, /`sig` must be/],
    ['putVerificationResult', good, /`msg` is not a well-formed claim/],
    ['getVerificationResult', { sig: '' }, /`sig`/],
    ['putCiphertext', { ciphertext: Buffer.alloc(9) }, /`ciphertext` must have 622116 bytes/],
    ['putCiphertext', { ciphertext: Buffer.alloc(622_116, 1) }, /`ciphertext` is not/],
    ['getCiphertext', { cipherId: 'AA==' }, /`cipherId`/],
    ['updateCipher', { ...update, token: 'AA==' }, /`token`/],
    ['updateCipher', { ...update, ver: 2 }, /`ver` must be 1/],
  ]) {
    await assertRefused(post(route, body), 400, 'BAD_INPUT', cause);
  }
  await assertRefused(post('updateCipher', update), 404, 'NOT_FOUND', /`cipherId`/);
  await assertRefused(
    post('verifySig', { ...good, msg: Buffer.alloc(4_000_001) }),
    413,
    'TOO_LARGE',
    /`msg`/,
  );
  await assertRefused(post('verifySig', { ...good, msg: Buffer.alloc(9e6) }), 413, 'TOO_LARGE', /body/);
  assert.equal((await post('verifySig', signed(Buffer.alloc(4_000_000), 87))).valid, true);
});

test('an API key is made, listed and revoked by command, and is stored nowhere', async () => {
  const librarian = person(() => library.url);
  await librarian.run(['recover'], { input: founder.phrase });
  const made = await librarian.run(['api-key', 'create', '--name', 'shop']);
  const { ciphertext } = encrypted('a fern');
  await assertRefused(post('putCiphertext', { ciphertext }, null), 401, 'FORBIDDEN', /Bearer/);
  await assertRefused(post('putCiphertext', { ciphertext }, 'guess'), 401, 'FORBIDDEN', /no API key/);
  const unknown = `rfk1_${'A'.repeat(20)}${made.key.slice(25)}`;
  await assertRefused(post('putCiphertext', { ciphertext }, unknown), 403, 'FORBIDDEN', /no such API key/);
  assert.equal((await post('putCiphertext', { ciphertext }, made.key)).status, 200);

  await librarian.run(['api-key', 'revoke', made.id]);
  await assertRefused(post('putCiphertext', { ciphertext }, made.key), 403, 'FORBIDDEN', /revoked/);
  const [listed] = await librarian.run(['api-key', 'list']);
  assert.deepEqual(
    [listed.id, listed.name, listed.key, typeof listed.revokedAt],
    [made.id, 'shop', undefined, 'string'],
  );
  const seed = Buffer.from(made.key.slice(5), 'base64url').subarray(0, 32);
  assert.deepEqual(findSecrets({ seed }, placesOf(library, Buffer.alloc(0))), []);
});

test('GraphQL offers the same services', async () => {
  const graphql = (query, variables, apiKey) =>
    post('graphql', { query, variables: asJson(variables) }, apiKey);
  const verify = `query ($sig: Base64!, $msg: Base64!, $pk: Base64!, $ver: Int!) {
    verifySig(sig: $sig, msg: $msg, pk: $pk, ver: $ver) { valid } }`;
  const good = signed(Buffer.from('a fern'));
  assert.deepEqual((await graphql(verify, { ...good, ver: 3 })).data, { verifySig: { valid: true } });
  assert.match((await graphql(verify, { ...good, ver: 4 })).errors[0].message, /`ver`/);

  const { ciphertext, token, nextSeed } = encrypted('a fern');
  const put = 'mutation ($ciphertext: Base64!) { putCiphertext(ciphertext: $ciphertext) { cipherId } }';
  assert.equal((await graphql(put, { ciphertext }, null)).errors[0].extensions.code, 'FORBIDDEN');
  const { cipherId } = (await graphql(put, { ciphertext })).data.putCiphertext;
  await graphql(
    `mutation ($token: Base64!) { updateCipher(cipherId: "${cipherId}", token: $token, ver: 1) { cipherId } }`,
    { token },
  );
  const { data } = await graphql(`{ getCiphertext(cipherId: "${cipherId}") { ciphertext } }`, {});
  assert.equal(tdue.decrypt(nextSeed, Buffer.from(data.getCiphertext.ciphertext, 'base64')).length, 6);
});

test('through the SDK, the API sees neither the input nor the API key', async (t) => {
  const proxy = await startProxy(library.url);
  t.after(proxy.stop);
  const services = new Services(new Library(proxy.url), { apiKey: key });
  const message = signed(Buffer.from('a message that the API must not see'));
  assert.deepEqual(await services.verifySig(message), { valid: true });
  const { ciphertext, token, nextSeed } = encrypted('a fern');
  const stored = await services.putCiphertext({ ciphertext });
  await services.updateCipher({ ...stored, token });
  assert.equal(tdue.decrypt(nextSeed, (await services.getCiphertext(stored)).ciphertext).length, 6);

  const secrets = {
    key,
    msg: message.msg,
    ciphertext: ciphertext.subarray(100, 132),
    token: token.subarray(-32),
  };
  const traffic = new Map([['traffic', Buffer.concat(proxy.traffic)]]);
  assert.deepEqual(findSecrets({ ...secrets, name: 'applyToken' }, traffic), ['name in traffic']);
  await assert.rejects(new Services(new Library(proxy.url)).putCiphertext({ ciphertext }), {
    code: 'FORBIDDEN',
  });
  await assert.rejects(new Services(new Library(proxy.url), { fingerprint: 'other' }).verifySig(message), {
    code: 'WRONG_LIBRARY',
  });
});
