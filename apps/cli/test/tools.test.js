import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as openssl from 'node:crypto';
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { emptyShell } from './support/shell.js';

const shell = emptyShell();
const { ok, refused } = shell;

const WRONG_CALL = [2, 'BAD_INPUT'];
const modeOf = (name) => statSync(shell.path(name)).mode & 0o777;

const SQUARE = {
  kind: 'r1cs',
  label: 'a square root',
  modulus: 701,
  inputs: { y: 49 },
  private: ['x'],
  constraints: [{ a: { x: 1 }, b: { x: 1 }, c: { y: 1 } }],
};
writeFileSync(shell.path('square.json'), JSON.stringify(SQUARE));
writeFileSync(shell.path('other.json'), JSON.stringify({ ...SQUARE, inputs: { y: 64 } }));
ok(`umask 022
  echo '{"x": 7}' > root.json
  printf 'a\\0\\377b' > message
  rainforest keygen --out a.key
  rainforest tdue keygen --out old.key
  rainforest tdue encrypt message --key old.key.pub --out secret.tdue`);

test('secrets are for their owner alone, and no profile is made', () => {
  ok('umask 022; rainforest tdue decrypt secret.tdue --key old.key --out plain');
  assert.deepEqual(['a.key', 'old.key', 'plain', 'a.key.pub'].map(modeOf), [0o600, 0o600, 0o600, 0o644]);
  assert.deepEqual(shell.read('plain'), shell.read('message'));
  assert.ok(!shell.files().includes('.config'));
});

test('no file is replaced, and a refusal leaves nothing half made', () => {
  const before = ['a.key', 'old.key'].map(shell.read);
  ok('ln -s a.key link');
  for (const script of [
    'rainforest keygen --out a.key',
    'rainforest keygen --out fresh.key --public a.key',
    'rainforest sign message --key a.key --out link',
    'rainforest tdue token --key old.key --new-key old.key --out token',
    'rainforest tdue token --key old.key --new-key fresh.key --out old.key',
    'rainforest tdue token --key old.key --new-key /dev/null --json',
  ]) {
    assert.equal(refused(script, [1, 'CONFLICT'], /exists already/).stdout, '');
  }
  refused('rainforest tdue token --key old.key --new-key - --out token', WRONG_CALL, /must go to a file/);
  refused('rainforest tdue token --key old.key --new-key nowhere/k --out token', [1, 'NOT_FOUND'], /nowhere/);
  assert.deepEqual(['a.key', 'old.key'].map(shell.read), before);
});

test('the new key outlasts a token that cannot be written', { skip: !existsSync('/dev/full') }, () => {
  assert.equal(shell.run('rainforest tdue token --key old.key --new-key kept.key --out /dev/full').status, 1);
  assert.equal(modeOf('kept.key'), 0o600);
  assert.equal(
    ok('echo hi | rainforest tdue encrypt - --key kept.key.pub | rainforest tdue decrypt - --key kept.key'),
    'hi\n',
  );
});

test('sign --json prints exactly a body, which an independent library verifies', () => {
  const key = ok('rainforest keygen --algorithm ML-DSA-87 --out - --public b.pub | tee b.key');
  const body = JSON.parse(ok('cat b.key | rainforest sign message --key - --context shop --json'));
  const [sig, msg, pk, context] = [body.sig, body.msg, body.pk, body.context].map((text) =>
    Buffer.from(text, 'base64'),
  );
  assert.deepEqual(Object.keys(body), ['sig', 'msg', 'pk', 'ver', 'context']);
  assert.deepEqual([msg, body.ver, String(context)], [shell.read('message'), 87, 'shop']);
  assert.deepEqual(pk, Buffer.from(openssl.createPublicKey(key).export({ format: 'jwk' }).pub, 'base64url'));
  assert.ok(openssl.verify(null, msg, { key: shell.read('b.pub'), context }, sig));
});

test('verify fails unless all that it is given holds', () => {
  const { statement } = JSON.parse(ok('rainforest prove square.json --witness root.json --out claim --json'));
  ok('rainforest sign claim --key a.key --out claim.sig');
  const verify = 'rainforest verify claim --key a.key.pub --signature claim.sig --json';
  assert.deepEqual(JSON.parse(ok(`${verify} --statement square.json`)), { valid: true, statement });
  const other = refused(`${verify} --statement other.json`, [1, 'DAMAGED'], /another statement/);
  assert.deepEqual(JSON.parse(other.stdout), { valid: false, statement });
  refused(`${verify} --claim --context shop`, [1, 'DAMAGED'], /signature does not hold/);
  const claim = shell.read('claim');
  writeFileSync(shell.path('altered'), claim.with(1000, claim[1000] ^ 1));
  refused('rainforest verify altered --statement square.json', [1, 'DAMAGED'], /proof does not hold/);
  refused('rainforest verify claim', WRONG_CALL, /--statement/);
  refused('rainforest verify claim --claim --key a.key.pub', WRONG_CALL, /both --key and --signature/);
});

test('JSON is read as Windows saves it, and a broken witness is not quoted', () => {
  writeFileSync(shell.path('utf16.json'), `\uFEFF${JSON.stringify(SQUARE)}\r\n`, 'utf16le');
  writeFileSync(shell.path('marked.json'), '\uFEFF{"x": -7}\r\n');
  assert.match(
    ok('rainforest prove utf16.json --witness marked.json | rainforest verify - --statement square.json'),
    /holds/,
  );
  const broken = refused(
    `echo '{"x": s3cret}' | rainforest prove square.json --witness -`,
    [1, 'BAD_INPUT'],
    /not valid JSON/,
  );
  assert.doesNotMatch(broken.stderr, /s3cret/);
});

test('bad files and calls are named', () => {
  refused('rainforest sign - --key -', WRONG_CALL, /Only one input/);
  refused('rainforest keygen --algorithm RSA --out k', WRONG_CALL, /ML-DSA-44, ML-DSA-65, ML-DSA-87/);
  refused('rainforest keygen --out - --public k --json', WRONG_CALL, /keys must go to files/);
  refused('rainforest sign missing --key a.key', [1, 'NOT_FOUND'], /missing/);
  refused('rainforest sign . --key a.key', [1, 'BAD_INPUT'], /is a folder/);
  refused('rainforest sign /dev/zero --key a.key --out s', [1, 'TOO_LARGE'], /64 MiB/);
  refused(
    'rainforest tdue decrypt secret.tdue --key old.key.pub',
    [1, 'BAD_INPUT'],
    /old.key.pub must be text/,
  );
  refused('rainforest tdue decrypt root.json --key old.key', [1, 'BAD_INPUT'], /no `ciphertext`/);
});

const skip =
  spawnSync('script', ['--version']).status !== 0 && 'util-linux’s script is needed for a terminal';

test('a terminal is shown text, and never other bytes', { skip }, () => {
  const onTerminal = (script) => shell.run(`script -qec '${script}' /dev/null`);
  ok('echo "naïve text" | rainforest tdue encrypt - --key old.key.pub --out text.tdue');
  assert.match(onTerminal('rainforest tdue decrypt text.tdue --key old.key').stdout, /naïve text/);
  const before = shell.files();
  for (const script of [
    'rainforest tdue decrypt secret.tdue --key old.key',
    'rainforest sign message --key a.key --out /dev/stdout',
    'rainforest tdue token --key old.key --new-key unused.key',
  ]) {
    const { status, stdout } = onTerminal(script);
    assert.equal(status, 2);
    assert.match(stdout, /would garble the terminal/);
  }
  assert.deepEqual(shell.files(), before);
});
