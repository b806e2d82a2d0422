import { ACTION_ID_SIZE, actions, Enclave, present } from '../actions/enclave.ts';
import { Journal } from '../actions/journal.ts';
import { checkAmount, checkCurrency } from '../billing/money.ts';
import { Pass } from '../books/pass.ts';
import { randomBytes } from '../bytes.ts';
import { fetchIdentity, type Identity } from '../catalogue.ts';
import { hasCode, RainforestError } from '../errors.ts';
import type { Library } from '../library.ts';
import { Server } from '../server.ts';
import { Session } from '../session.ts';
import { KEY_SIZE } from '../symmetric.ts';
import type { ProfileStore } from '../types.ts';
import { deriveKeys, SEED_SIZE, type Keys } from './keys.ts';
import { sealParcel } from './parcel.ts';
import { phraseOf, seedOf } from './phrase.ts';
import {
  createVault,
  deleteVault,
  loadVault,
  openVault,
  saveVault,
  type Owner,
  type Vault,
} from './vault.ts';

export interface Registration {
  name: string;
  /** Protects the keys on this device only. */
  passphrase: string;
}

export interface Founding extends Registration {
  code: string;
  libraryName: string;
  /** ISO 4217. */
  currency: string;
  /** Of one month, in minor units. */
  price: number;
}

export interface NewAccount {
  session: Session;
  account: string;
  /** The only way back to the account without this device. No server has it. */
  phrase: string;
}

type OpenAccount = (enclave: Enclave, keys: Keys, actionId: Uint8Array) => Promise<{ account: string }>;

/** One person's place on one device: empty at first, and then her vault. */
export class Profile {
  readonly #server: Server;
  readonly #store: ProfileStore;

  constructor(library: Library, store: ProfileStore) {
    this.#server = new Server(library.url);
    this.#store = store;
  }

  /** Null while the profile is empty. */
  async owner(): Promise<Owner | null> {
    return (await loadVault(this.#store))?.owner ?? null;
  }

  /** Founds the library, and makes its first librarian and treasurer. */
  async found({ code, libraryName, currency, price, ...founder }: Founding): Promise<NewAccount> {
    checkCurrency(currency);
    checkAmount(price, 'The price');
    return this.#join(founder, async (enclave, { encapsulationKey }, actionId) => {
      const label = { libraryId: enclave.libraryId, purpose: 'treasury-key' } as const;
      const request = {
        setupCode: code.trim(),
        libraryName: libraryName.trim(),
        currency,
        price,
        monthSeed: randomBytes(KEY_SIZE),
        founder: { name: founder.name.trim(), encapsulationKey },
        treasuryKey: await sealParcel(encapsulationKey, label, randomBytes(KEY_SIZE)),
      };
      return enclave.write(actions.found, request, actionId);
    });
  }

  register(registration: Registration): Promise<NewAccount> {
    return this.#join(registration, (enclave, { encapsulationKey }, actionId) =>
      enclave.write(actions.register, { name: registration.name.trim(), encapsulationKey }, actionId),
    );
  }

  /** Restores an account into this profile, which must be empty. */
  async recover({ phrase, passphrase }: { phrase: string; passphrase: string }): Promise<Session> {
    const seed = seedOf(phrase);
    await this.#unconfirmedVault();
    const [library, keys] = await Promise.all([fetchIdentity(this.#server), deriveKeys(seed)]);
    const enclave = new Enclave(this.#server, library, keys);
    const { member } = await enclave.read(actions.getStatus, {}).catch((error: unknown) => {
      if (!hasCode(error, 'FORBIDDEN')) throw error;
      throw new RainforestError('NOT_FOUND', 'No account in this library has that recovery phrase.');
    });
    const { account, name } = present(member);
    await saveVault(this.#store, {
      ...(await createVault(seed, passphrase, library)),
      owner: { account, name },
    });
    seed.fill(0);
    return this.#session(account, keys, enclave);
  }

  unlock(passphrase: string): Promise<Session> {
    return this.#open((vault) => openVault(vault, passphrase));
  }

  /** Unlocks with what `Session.exportSecret` gave. */
  resume(secret: Uint8Array): Promise<Session> {
    return this.#open(() => Promise.resolve(Uint8Array.from(secret)));
  }

  /** Takes the keys off this device. The account stays, for whoever has its phrase. */
  forget(): Promise<void> {
    return deleteVault(this.#store);
  }

  async #open(seedFrom: (vault: Vault) => Promise<Uint8Array>): Promise<Session> {
    const vault = await loadVault(this.#store);
    if (!vault?.owner) {
      throw new RainforestError('NOT_FOUND', 'This profile has no account yet. Register, or recover one.');
    }
    const [library, seed] = await Promise.all([fetchIdentity(this.#server), seedFrom(vault)]);
    checkPin(vault, library);
    const keys = await deriveKeys(seed);
    seed.fill(0);
    return this.#session(vault.owner.account, keys, new Enclave(this.#server, library, keys));
  }

  /** The vault is saved first, so an answer that is lost cannot leave an account that nobody can open. */
  async #join({ name, passphrase }: Registration, openAccount: OpenAccount): Promise<NewAccount> {
    const [earlier, library] = await Promise.all([this.#unconfirmedVault(), fetchIdentity(this.#server)]);
    if (earlier) checkPin(earlier, library);
    const seed = earlier ? await openVault(earlier, passphrase) : randomBytes(SEED_SIZE);
    const vault = earlier ?? (await createVault(seed, passphrase, library));
    await saveVault(this.#store, vault);
    const keys = await deriveKeys(seed);
    seed.fill(0);
    const enclave = new Enclave(this.#server, library, keys);
    try {
      const { account } = await openAccount(enclave, keys, keys.secret('joining', ACTION_ID_SIZE));
      await saveVault(this.#store, { ...vault, owner: { account, name: name.trim() } });
      return { session: this.#session(account, keys, enclave), account, phrase: phraseOf(keys.seed) };
    } catch (error) {
      const refused = hasCode(error, 'BAD_INPUT', 'TOO_LARGE', 'FORBIDDEN', 'CONFLICT', 'NOT_FOUNDED');
      if (refused && !earlier) await deleteVault(this.#store);
      throw error;
    }
  }

  /** The vault of an attempt to join that was interrupted. Refuses a profile that has an owner. */
  async #unconfirmedVault(): Promise<Vault | undefined> {
    const vault = await loadVault(this.#store);
    if (!vault?.owner) return vault;
    throw new RainforestError(
      'CONFLICT',
      `This profile already holds account ${vault.owner.account}. Use an empty one.`,
    );
  }

  #session(account: string, keys: Keys, enclave: Enclave): Session {
    const journal = new Journal(this.#store, keys.secret('journal'));
    return new Session({
      account,
      keys,
      enclave,
      journal,
      server: this.#server,
      pass: new Pass(enclave, keys),
    });
  }
}

function checkPin({ library: pinned }: Vault, library: Identity): void {
  if (pinned.id !== library.id || pinned.fingerprint !== library.fingerprint) {
    throw new RainforestError(
      'WRONG_LIBRARY',
      'This profile belongs to another library: the fingerprint at this address is not the one that it pinned.',
    );
  }
}
