// What someone reads in a library's blocks who also has its enclave's folder. docs/specifications/enclave.md has the formats.
import { createDecipheriv, hkdfSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromBinary } from '@bufbuild/protobuf';
import { BinaryReader } from '@bufbuild/protobuf/wire';
import { scoped } from '@rainforest/protocol/channel';
import { SecretsSchema } from '@rainforest/protocol/enclave-messages';
import { ordererBlocks } from './ledger-damage.js';

/** A key of a write set: after it come its value's tag and length, and the version with which a box starts. */
const WRITE = /state\/[0-9a-f]{64}(?=\cZ[\x80-\xff]+[^\x80-\xff]\cA)/g;

const derive = (secret, info) => Buffer.from(hkdfSync('sha256', secret, '', info, 32));

export function openBox(key, context, box) {
  const cipher = createDecipheriv('aes-256-gcm', key, box.subarray(1, 13));
  cipher.setAAD(context).setAuthTag(box.subarray(-16));
  return Buffer.concat([cipher.update(box.subarray(13, -16)), cipher.final()]);
}

/** Every value that the ledger has ever had, decrypted. */
export function everyValue(data, libraryId) {
  const [sealingKey, sealed] = ['sealing-key', 'sealed-keys'].map((name) =>
    readFileSync(join(data, 'enclave', name)),
  );
  const secrets = fromBinary(
    SecretsSchema,
    openBox(sealingKey.subarray(1), scoped('sealed-keys', libraryId), sealed),
  );
  const stateKey = derive(secrets.masterSecret, scoped('state-key', libraryId));
  const blocks = readFileSync(ordererBlocks(data));
  return Array.from(blocks.toString('latin1').matchAll(WRITE), ({ 0: key, index }) => {
    const place = scoped('value', libraryId, key);
    const stored = new BinaryReader(blocks.subarray(index + key.length + 1)).bytes();
    const padded = openBox(derive(stateKey, place), place, stored);
    return padded.subarray(4, 4 + padded.readUInt32LE());
  });
}
