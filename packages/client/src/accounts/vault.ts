// The vault is a person's seed at rest on her device, under her passphrase.
import { fields, randomBytes, type Bytes } from '@rainforest/protocol/bytes';
import { fingerprint } from '@rainforest/protocol/channel';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { KEY_SIZE, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { base64 } from '@scure/base';
import { argon2id } from 'hash-wasm';
import type { ProfileStore } from '../profile-store.ts';

const STORE_KEY = 'vault';
const VERSION = 1;
/** The second recommendation of RFC 9106, in one lane. Each vault records its own, so it can rise. */
const COST = { memoryKiB: 64 * 1024, iterations: 3 };
const MAX_COST = { memoryKiB: 1024 * 1024, iterations: 64 };

/** The library that a vault belongs to. Its fingerprint is pinned on first use. */
export interface Pin {
  id: string;
  fingerprint: string;
}

export interface PinnedLibrary extends Pin {
  requestKey: Uint8Array;
}

export interface Owner {
  account: string;
  name: string;
}

export interface Vault {
  version: typeof VERSION;
  /** With its request key, so that a profile unlocks with no connection. */
  library: Pin & { requestKey: string };
  /** Null until the ledger confirms the account. */
  owner: Owner | null;
  argon2id: typeof COST & { salt: string };
  /** Her seed. During a change of keys the next one follows it. */
  seed: string;
}

function stretch(
  passphrase: string,
  { salt, memoryKiB, iterations }: Vault['argon2id'],
): Promise<Uint8Array> {
  if (!passphrase) throw new RainforestError('BAD_INPUT', 'The passphrase is empty.');
  return argon2id({
    // Keyboards compose one letter in different ways.
    password: passphrase.normalize('NFKC'),
    salt: base64.decode(salt),
    memorySize: memoryKiB,
    iterations,
    parallelism: 1,
    hashLength: KEY_SIZE,
    outputType: 'binary',
  });
}

const contextOf = ({ id, fingerprint }: Pin): Bytes => fields('rainforest-vault-v1', id, fingerprint);

export async function createVault(
  seed: Uint8Array,
  passphrase: string,
  { id, fingerprint, requestKey }: PinnedLibrary,
  owner: Owner | null = null,
): Promise<Vault> {
  const library = { id, fingerprint, requestKey: base64.encode(requestKey) };
  const argon2id = { ...COST, salt: base64.encode(randomBytes(16)) };
  const wrapped = await wrap(await stretch(passphrase, argon2id), contextOf(library), seed);
  return { version: VERSION, library, owner, argon2id, seed: base64.encode(wrapped) };
}

export function pinnedLibrary({ library }: Vault): PinnedLibrary {
  const requestKey = base64.decode(library.requestKey);
  return { id: library.id, requestKey, fingerprint: fingerprint(requestKey) };
}

export async function openVault(vault: Vault, passphrase: string): Promise<Uint8Array> {
  const key = await stretch(passphrase, vault.argon2id);
  try {
    return await unwrap(key, contextOf(vault.library), base64.decode(vault.seed), 'The vault');
  } catch (error) {
    if (!hasCode(error, 'DAMAGED')) throw error;
    const hint = vault.owner
      ? ''
      : ' An earlier attempt to join was interrupted: use the passphrase of that attempt.';
    throw new RainforestError('WRONG_PASSPHRASE', `The passphrase is wrong.${hint}`);
  } finally {
    key.fill(0);
  }
}

export async function loadVault(store: ProfileStore): Promise<Vault | undefined> {
  const text = await store.get(STORE_KEY);
  if (text === undefined) return undefined;
  const vault = parseVault(text);
  if (vault) return vault;
  const version = Number(/"version": *(\d+)/.exec(text)?.[1]);
  throw new RainforestError(
    'DAMAGED',
    version > VERSION
      ? `This profile has format ${version}, and this build reads format ${VERSION}. Use a newer Rainforest.`
      : 'This profile is damaged. Recover from the phrase into an empty profile.',
  );
}

function parseVault(text: string): Vault | undefined {
  try {
    const vault = JSON.parse(text) as Omit<Vault, 'version'> & { version: unknown };
    const { salt, memoryKiB, iterations } = vault.argon2id;
    const whole =
      vault.version === VERSION &&
      [salt, vault.seed, vault.library.requestKey].every((encoded) => base64.decode(encoded).length >= 16) &&
      [vault.library.id, vault.library.fingerprint].every((value) => typeof value === 'string') &&
      memoryKiB >= 8 &&
      memoryKiB <= MAX_COST.memoryKiB &&
      iterations >= 1 &&
      iterations <= MAX_COST.iterations;
    return whole ? { ...vault, version: VERSION } : undefined;
  } catch {
    return undefined;
  }
}

export function saveVault(store: ProfileStore, vault: Vault): Promise<void> {
  return store.put(STORE_KEY, JSON.stringify(vault, null, 2));
}

export function deleteVault(store: ProfileStore): Promise<void> {
  return store.delete(STORE_KEY);
}
