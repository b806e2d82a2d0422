// Her reading at rest on this device. All of it is under one random key, so a change of her keys rewraps only that.
import { fields, randomBytes, utf8, type Bytes } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import { ignoring } from '@rainforest/protocol/errors';
import { derive, KEY_SIZE, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { base64, hex } from '@scure/base';
import { keyHistory, openWithAny, type KeyHistory } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import { pause } from '../patience.ts';

const WHAT = 'What this device holds of your reading';
const KEY_ENTRY = 'key';
const CLAIM_RETRY_MS = 15;

/** Starts the name of every entry of a profile that holds this account's reading. */
const readingPrefix = (account: string): string => `reading-${account}-`;

export async function fetchKeyHistory(actor: Actor): Promise<KeyHistory> {
  return keyHistory(actor, (await actor.enclave.read(actions.getStatus, {})).formerKeys);
}

export class DeviceStore {
  readonly #actor: Actor;
  readonly #prefix: string;

  constructor(actor: Actor) {
    this.#actor = actor;
    this.#prefix = readingPrefix(actor.account);
  }

  /** A name that says nothing of `subject` to someone who reads the disk, and differs on each device. */
  async alias(subject: string): Promise<string> {
    return hex.encode(derive(await this.#key(), fields('rainforest-device-alias-v1', subject), 8));
  }

  async get(name: string): Promise<Bytes | undefined> {
    const stored = await this.#read(name);
    return stored && unwrap(await this.#key(), this.#context(name), stored, WHAT);
  }

  async put(name: string, value: Uint8Array): Promise<void> {
    await this.#write(name, await this.#key(), value);
  }

  async getJson<Value>(name: string): Promise<Value | undefined> {
    const bytes = await this.get(name);
    return bytes && (JSON.parse(new TextDecoder().decode(bytes)) as Value);
  }

  putJson(name: string, value: unknown): Promise<void> {
    return this.put(name, utf8(JSON.stringify(value)));
  }

  async names(prefix: string): Promise<string[]> {
    return (await this.#actor.store.keys(this.#prefix + prefix)).map((key) => key.slice(this.#prefix.length));
  }

  async deleteAll(prefix: string, isDue: (name: string) => boolean = () => true): Promise<void> {
    for (const name of (await this.names(prefix)).filter(isDue))
      await this.#actor.store.delete(this.#prefix + name);
  }

  /** Undefined while another tab or process has the name. */
  claim(name: string): Promise<(() => Promise<void>) | undefined> {
    return this.#actor.store.claim(this.#prefix + name);
  }

  /** Waits its turn among the tabs and processes that share the profile. */
  async exclusively<Result>(
    name: string,
    work: () => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    for (;;) {
      signal?.throwIfAborted();
      const release = await this.claim(name);
      if (release) return work().finally(release);
      await pause(CLAIM_RETRY_MS);
    }
  }

  async #key(): Promise<Bytes> {
    const secret = this.#actor.keys.secret('reading');
    const stored = await this.#read(KEY_ENTRY);
    const key = stored && (await this.#unwrapKey(secret, stored).catch(ignoring('DAMAGED')));
    return key ?? this.exclusively(KEY_ENTRY, () => this.#adoptKey(secret));
  }

  /** Makes the key, or takes it over from her earlier keys, for which the library must answer once. */
  async #adoptKey(secret: Bytes): Promise<Bytes> {
    const stored = await this.#read(KEY_ENTRY);
    const key = stored
      ? ((await this.#unwrapKey(secret, stored).catch(ignoring('DAMAGED'))) ??
        (await openWithAny(await fetchKeyHistory(this.#actor), (keys) =>
          this.#unwrapKey(keys.secret('reading'), stored),
        )))
      : randomBytes(KEY_SIZE);
    await this.#write(KEY_ENTRY, secret, key);
    return key;
  }

  #unwrapKey(secret: Bytes, stored: Uint8Array): Promise<Bytes> {
    return unwrap(secret, this.#context(KEY_ENTRY), stored, WHAT);
  }

  async #read(name: string): Promise<Uint8Array | undefined> {
    const stored = await this.#actor.store.get(this.#prefix + name);
    return stored === undefined ? undefined : base64.decode(stored);
  }

  async #write(name: string, key: Bytes, value: Uint8Array): Promise<void> {
    await this.#actor.store.put(
      this.#prefix + name,
      base64.encode(await wrap(key, this.#context(name), value)),
    );
  }

  #context(name: string): Bytes {
    return fields('rainforest-device-reading-v1', this.#actor.enclave.libraryId, name);
  }
}
