import assert from 'node:assert/strict';
import { statSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { ALGORITHMS } from '@rainforest/toolkit/algorithms';
import { emptyShell } from './support/shell.js';

const shell = emptyShell();
const { ok, refused } = shell;
const modeOf = (name) => statSync(shell.path(name)).mode & 0o777;

ok(`umask 022
  head -c 200000 /dev/urandom > message
  rainforest keygen --algorithm ml-kem-768 --out a.key
  rainforest encrypt message --key a.key.pub --out sealed`);

test('the registry is listed', () => {
  assert.deepEqual(JSON.parse(ok('rainforest algorithms --json')), ALGORITHMS);
  assert.match(ok('rainforest algorithms'), /^ML-KEM-768 +encrypt +3 +1,184 +1,088 {2}FIPS 203$/m);
});

test('keys with no OID sign and encrypt', () => {
  ok(`rainforest keygen --algorithm Falcon-512 --out f.key
    rainforest sign message --key f.key | rainforest verify message --key f.key.pub --signature -
    rainforest keygen --algorithm NTRU-HRSS-701 --out n.key
    rainforest encrypt - --key n.key.pub < message | rainforest decrypt - --key n.key | cmp - message`);
  const body = JSON.parse(ok('echo hi | rainforest sign - --key f.key --json'));
  assert.deepEqual([body.algorithm, body.ver], ['Falcon-512', undefined]);
  refused('rainforest decrypt sealed --key n.key --out plain', [1, 'BAD_INPUT'], /^n.key is the wrong key/);
  refused('rainforest encrypt message --key f.key.pub', [1, 'BAD_INPUT'], /^f.key.pub is for Falcon-512/);
});

test('a key is shown and converted, and secrets are for their owner alone', () => {
  ok(`umask 022
    rainforest key convert a.key --form expanded --out long.key
    rainforest key public long.key | cmp - a.key.pub
    rainforest decrypt sealed --key long.key --out opened
    cmp opened message`);
  assert.deepEqual(['long.key', 'opened', 'sealed'].map(modeOf), [0o600, 0o600, 0o644]);
  const [secret, open] = ['long.key', 'a.key.pub'].map((file) =>
    JSON.parse(ok(`rainforest key show ${file} --json`)),
  );
  assert.deepEqual(secret, { ...open, type: 'private key', form: 'expanded' });
});

test('a failure leaves no part of a message, and no file is replaced', () => {
  const sealed = shell.read('sealed');
  writeFileSync(shell.path('cut'), sealed.subarray(0, -1));
  writeFileSync(shell.path('altered'), sealed.with(-1, sealed.at(-1) ^ 1));
  refused('rainforest decrypt cut --key a.key --out plain', [1, 'DAMAGED'], /^cut is cut short/);
  refused(
    'rainforest decrypt altered --key a.key --out plain',
    [1, 'DAMAGED'],
    /^altered is damaged: its chunk 4/,
  );
  assert.equal(refused('rainforest decrypt cut --key a.key --json', [1, 'DAMAGED'], /cut short/).stdout, '');
  refused('rainforest encrypt missing --key a.key.pub --out plain', [1, 'NOT_FOUND'], /missing/);
  assert.equal(refused('rainforest encrypt missing --key a.key.pub', [1, 'NOT_FOUND'], /missing/).stdout, '');
  refused('rainforest decrypt sealed --key a.key --out a.key', [1, 'CONFLICT'], /exists already/);
});

test('an interrupt leaves no part of a message', () => {
  const listing = ok(`mkdir stopped; mkfifo slow
    rainforest decrypt slow --key a.key --out stopped/plain &
    exec 3> slow
    head -c 140000 sealed >&3
    until [ -n "$(find stopped -type f -size +0)" ]; do kill -0 $!; sleep 0.05; done
    kill $!; wait $! || echo $?
    ls -A stopped`);
  assert.equal(listing, '143\n');
});

test('a file past the limit of the other verbs goes through', () => {
  const script = `head -c 70000000 /dev/zero | rainforest encrypt - --key a.key.pub | rainforest decrypt - --key a.key | wc -c`;
  assert.equal(Number(ok(script)), 70_000_000);
});
