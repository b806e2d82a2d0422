// The server's keys and certificates: which files they are, and whether they are sound.
import { createHash, createPrivateKey, sign, verify, X509Certificate } from 'node:crypto';
import { lstat, readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { BinaryReader } from '@bufbuild/protobuf/wire';
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { scoped } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { ifMissing } from '@rainforest/protocol/if-missing';
import { unwrap } from '@rainforest/protocol/symmetric';
import { checkIdentities } from '../certificates.ts';
import { UNFINISHED } from '../files.ts';
import { readGovernor } from '../governor.ts';
import type { Folder, Programs } from '../layout.ts';
import { FOUNDER, type NetworkFile, ownName } from '../network-file.ts';
import type { Damage } from './format.ts';
import { requiredFiles } from './required-files.ts';

const KEYS = ['channel', 'enclave', 'governor.key', 'setup-code'];

/** They are backed up as they are. The steward checks them when it starts. */
export const STEWARD_FILES = ['steward/keys.json', 'steward/cards.json'];

/** By their paths within the data folder. */
export type Files = Map<string, Buffer>;

export interface KeyDamage extends Damage {
  part: 'keys';
  /** The file that cannot be trusted, or the folder of those among which it is. */
  path: string;
}

/** Only what is absent is left out. What cannot be read is an error. */
export async function readFiles(folder: Folder, paths = KEYS, files: Files = new Map()): Promise<Files> {
  for (const path of paths) {
    const place = folder.path(path);
    if (path.endsWith(UNFINISHED) || !(await lstat(place).catch(ifMissing))) continue;
    if ((await stat(place)).isDirectory()) {
      const children = (await readdir(place)).sort().map((name) => join(path, name));
      await readFiles(folder, children, files);
    } else {
      files.set(path, await readFile(place));
    }
  }
  return files;
}

/** The keys as they were at one moment, and what was wrong with them then. */
export async function checkKeys(
  folder: Folder,
  network: NetworkFile,
  programs: Programs,
): Promise<{ files: Files; damage: KeyDamage[] }> {
  for (let files = await readFiles(folder); ;) {
    const damage = await damageIn(files, folder, network, programs);
    const after = await readFiles(folder);
    if (isDeepStrictEqual(after, files)) return { files, damage };
    files = after;
  }
}

async function damageIn(
  files: Files,
  folder: Folder,
  network: NetworkFile,
  programs: Programs,
): Promise<KeyDamage[]> {
  const damage: KeyDamage[] = [];
  const judge = async (path: string, test: () => unknown, message?: string): Promise<void> => {
    try {
      if ((await test()) !== false) return;
    } catch (error) {
      if (error instanceof RainforestError) message ??= error.message;
    }
    damage.push({ part: 'keys', path, message: message ?? `${folder.path(path)} is missing or damaged.` });
  };

  for (const path of requiredFiles(folder, network)) await judge(path, () => files.has(path));
  const named = (pattern: RegExp): [string, Buffer][] =>
    [...files].filter(([path]) => path.startsWith('channel/') && pattern.test(basename(path)));
  const parsed = new Map<string, X509Certificate>();
  for (const [path, bytes] of named(/\.(crt|pem)$/))
    await judge(path, () => parsed.set(path, new X509Certificate(bytes)));
  const certificates = [...parsed.values()];
  for (const [path, certificate] of parsed) await judge(path, () => isSigned(certificate, certificates));
  for (const [path, bytes] of named(/^(priv_sk|server\.key|client\.key)$/))
    await judge(path, () => isCertified(bytes, certificates));
  for (const [path, bytes] of named(/\.tar\.gz$/)) await judge(path, () => gunzipSync(bytes));
  for (const [path, bytes] of named(/\.block$/)) await judge(path, () => matchesItsHeader(bytes));
  if (damage.length === 0) await judge('channel', () => checkIdentities(folder, ownName(network), programs));

  // The first start makes these last, and only the start after founding records that it has.
  if (network.founded || files.has('enclave/sealed-keys') || files.has('governor.key')) {
    const message = `${folder.path('enclave', 'sealed-keys')} does not open: it or the sealing-key beside it is missing or damaged.`;
    await judge('enclave', () => unseal(files, network.libraryId), message);
    if (ownName(network) === FOUNDER)
      await judge('governor.key', () => isGovernorSound(folder, network.libraryId));
  }
  return damage;
}

const isSigned = (certificate: X509Certificate, issuers: X509Certificate[]): boolean =>
  issuers.some((issuer) => issuer.ca && certificate.verify(issuer.publicKey));

/** A key's file has its public half too, so only a signature shows that the secret half is whole. */
function isCertified(key: Buffer, certificates: X509Certificate[]): boolean {
  const message = Buffer.from('rainforest/key-check/v1');
  const signature = sign('sha256', message, createPrivateKey(key));
  return certificates.some(({ publicKey }) => verify('sha256', message, publicKey, signature));
}

/** Of Fabric's `Block`, whose header ends with the hash of its one transaction. */
function matchesItsHeader(block: Buffer): boolean {
  const nextField = (reader: BinaryReader): Buffer => {
    reader.tag();
    return Buffer.from(reader.bytes());
  };
  const reader = new BinaryReader(block);
  const [header, data] = [nextField(reader), nextField(reader)];
  const hash = createHash('sha256')
    .update(nextField(new BinaryReader(data)))
    .digest();
  return header.subarray(-hash.length).equals(hash);
}

/** As chaincode/enclave/sealing.go does. The sealing key follows a byte of version. */
async function unseal(files: Files, libraryId: string): Promise<boolean> {
  const [key, sealed] = [files.get('enclave/sealing-key'), files.get('enclave/sealed-keys')];
  if (!key || !sealed || key[0] !== sealed[0]) return false;
  (await unwrap(key.subarray(1), scoped('sealed-keys', libraryId), sealed, 'It')).fill(0);
  return true;
}

async function isGovernorSound(folder: Folder, libraryId: string): Promise<boolean> {
  const { seed, publicKey } = await readGovernor(folder.governorKey, libraryId);
  const keys = (await loadMlDsa(65)).keysFromSeed(Buffer.from(seed, 'base64'));
  keys.secretKey.fill(0);
  return Buffer.from(publicKey, 'base64').equals(keys.publicKey);
}
