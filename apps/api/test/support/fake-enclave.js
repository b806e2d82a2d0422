import { createHash } from 'node:crypto';
import { create, fromBinary, toBinary } from '@bufbuild/protobuf';
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { scoped } from '@rainforest/protocol/channel';
import { NoticeSchema } from '@rainforest/protocol/enclave-messages';
import { GrantSchema, PublicService } from '@rainforest/protocol/messages';

const mlDsa = await loadMlDsa(65);
const notary = mlDsa.keysFromSeed(Buffer.alloc(32, 1));
const CHANGES_PER_PAGE = 7;

export const LIBRARY_ID = 'ab'.repeat(16);
export const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
export const encode = (schema, fields) => Buffer.from(toBinary(schema, create(schema, fields)));

export function grant({ seconds = 600, purpose = 'upload-grant', libraryId = LIBRARY_ID, holder } = {}) {
  const payload = encode(GrantSchema, { expiresAt: BigInt(Math.floor(Date.now() / 1000) + seconds), holder });
  const signature = mlDsa.sign(scoped('notice', libraryId, purpose, payload), notary.secretKey);
  return `Grant ${encode(NoticeSchema, { version: 1, payload, signature }).toString('base64url')}`;
}

/** Stands in for the relay and the ledger's block events. A test changes its fields, and reads `calls`. */
export class FakeEnclave {
  facts = {
    name: 'Fern Street',
    currency: 'EUR',
    price: 999,
    month: 1,
    generation: 1,
    dueAt: 1_800_000_000n,
  };
  ticket = Buffer.alloc(32, 9);
  log = [];
  shelf = 'first';
  nameKeysInUse = [];
  erasedNameKeys = [];
  calls = [];
  /** While set, every call fails with it. */
  failure;
  onWrite = () => {};
  #listeners = [];

  onBlock(listener) {
    this.#listeners.push(listener);
  }

  block() {
    for (const listener of this.#listeners) listener();
  }

  async requireReady() {
    this.#record('requireReady');
  }

  async identity() {
    return { requestKey: Buffer.from('request key'), attestation: 'simulated' };
  }

  async tick() {
    this.#record('tick');
  }

  async mendClock() {
    this.#record('mendClock');
  }

  async read() {
    this.#record('read');
    return Buffer.from('read');
  }

  async write() {
    this.#record('write');
    this.onWrite();
    return Buffer.from('write');
  }

  async query(name, args) {
    const { input, output } = PublicService.method[name];
    const request = fromBinary(input, args);
    this.#record(name === 'getChanges' ? `getChanges ${request.cursor}` : name);
    return encode(output, this[name](request));
  }

  getFacts() {
    const { facts, ticket, log } = this;
    return { facts, ticketHash: facts && sha256(ticket), changes: log.length, notaryKey: notary.publicKey };
  }

  getChanges({ cursor }) {
    const books = this.log.slice(cursor, cursor + CHANGES_PER_PAGE);
    return { books, cursor: cursor + books.length };
  }

  listNameKeys({ cursor }) {
    const ids = this.nameKeysInUse;
    return { ids: ids.slice(cursor, cursor + 1), next: cursor + 1 < ids.length ? cursor + 1 : 0 };
  }

  listErasedNameKeys({ cursor }) {
    return { ids: this.erasedNameKeys.slice(cursor, cursor + 1) };
  }

  getKeyring() {
    return { keyring: { version: 1, libraryId: LIBRARY_ID } };
  }

  getShelf({ id }) {
    return { shelf: Buffer.from(`${this.shelf} ${id}`) };
  }

  #record(call) {
    this.calls.push(call);
    if (this.failure) throw this.failure;
  }
}
