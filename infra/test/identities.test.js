import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { test } from 'node:test';
import { checkIdentities } from '../src/certificates.ts';
import { Folder } from '../src/layout.ts';
import { programs, site } from './support.js';

const fabric = (...args) => execFileSync(programs.fabric, args, { encoding: 'utf8' });

async function enrol(t, kind) {
  const folder = new Folder((await site(t)).data);
  const keys = folder.path('channel', 'org1');
  fabric('enrol', keys, 'org1', kind);
  const kinds = async () => new Set(Object.values(await checkIdentities(folder, 'org1', programs)));
  return { keys, kinds, file: (...path) => folder.identity('org1', ...path) };
}

for (const kind of ['classical', 'hybrid']) {
  test(`${kind} identities stay so when they are renewed`, async (t) => {
    const { keys, kinds, file } = await enrol(t, kind);
    fabric('renew', keys, 'org1', '2');
    const { validTo } = new X509Certificate(await readFile(file('peer', 'msp/signcerts/peer.org1-cert.pem')));
    assert.equal(Math.round((Date.parse(validTo) - Date.now()) / 86_400_000), 2);
    assert.deepEqual(await kinds(), new Set([kind]));
  });
}

test('a malformed, foreign or missing key or certificate is named', async (t) => {
  const [{ kinds, file }, other] = await Promise.all([enrol(t, 'hybrid'), enrol(t, 'hybrid')]);
  const [key, classicalKey] = ['msp/keystore/ml-dsa.key', 'msp/keystore/priv_sk'];
  const certificate = 'msp/signcerts/peer.org1-cert.pem';
  for (const [path, contents, message] of [
    [key, 'half a key', /peer\/msp\/keystore\/ml-dsa\.key is not an ML-DSA-65 private key/],
    [key, await readFile(file('peer', classicalKey)), /ml-dsa\.key is not an ML-DSA-65 private key/],
    [key, await readFile(file('api', key)), /ml-dsa\.key is not the key in its certificate/],
    [key, undefined, /ml-dsa\.key: no such file/],
    [classicalKey, await readFile(file('api', classicalKey)), /priv_sk is not the key in its certificate/],
    [classicalKey, undefined, /priv_sk: no such file/],
    [certificate, 'half a certificate', /peer\.org1-cert\.pem is refused: it holds no certificate/],
    [
      certificate,
      await readFile(other.file('peer', certificate)),
      /-cert\.pem is refused: .* trusted authority/,
    ],
  ]) {
    const sound = await readFile(file('peer', path));
    await (contents ? writeFile(file('peer', path), contents) : rm(file('peer', path)));
    await assert.rejects(kinds(), { code: 'DAMAGED', message });
    await writeFile(file('peer', path), sound);
  }
  assert.deepEqual(await kinds(), new Set(['hybrid']));
});
