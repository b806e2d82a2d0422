import { setTimeout as sleep } from 'node:timers/promises';
import { Library, Profile } from '@rainforest/client';
import { Server } from '@rainforest/client/keyless';
import { deriveKeys, fetchIdentity, Pass, seedOf } from '@rainforest/client/testing';
import { actions, Enclave } from '@rainforest/protocol/channel';
import { memoryStore } from '../../packages/client/test/support/memory-store.js';

export const PASSPHRASE = 'a quiet canopy';
export const PRICE = 999;

export const emptyProfile = (url, store = memoryStore()) => new Profile(new Library(url), store);

export function found(url, code) {
  const library = { code, libraryName: 'Canopy Books', currency: 'USD', price: PRICE };
  return emptyProfile(url).found({ ...library, name: 'Founder', passphrase: PASSPHRASE });
}

/** A new reader, with a deposit from the founder if `amount` is given. */
export async function join(url, { name = 'Reader', founder, amount, store = memoryStore() }) {
  const reader = await emptyProfile(url, store).register({ name, passphrase: PASSPHRASE });
  if (amount) await founder.session.treasury.deposit({ account: reader.account, amount });
  return reader;
}

/** A new reader who has spent her deposit on one month. */
export async function subscriber({ url, founder }, name) {
  const reader = await join(url, { name, founder, amount: PRICE });
  const { paidThrough } = await reader.session.subscribe();
  return { ...reader, paidThrough };
}

/** The same member, on another device and perhaps at another address. */
export const signIn = (url, { phrase }) => emptyProfile(url).recover({ phrase, passphrase: PASSPHRASE });

/** Asks again while the library is unreachable, as a person would. */
export async function whenBack(ask, patienceMs = 60_000) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(100)) {
    try {
      return await ask();
    } catch (error) {
      if (error.code !== 'UNAVAILABLE' || Date.now() > deadline) throw error;
    }
  }
}

/** The client's inner parts for one account, for a test that steps outside its flows. */
export async function actorOf(url, phrase) {
  const server = new Server(url);
  const [library, keys] = await Promise.all([fetchIdentity(server), deriveKeys(seedOf(phrase))]);
  const enclave = new Enclave(server, library, keys);
  const { member } = await enclave.read(actions.getStatus, {});
  return { account: member.account, library, keys, server, enclave, pass: new Pass(enclave, keys) };
}
