import { concatBytes } from '@noble/hashes/utils.js';
import { randomBytes } from '@rainforest/protocol/bytes';
import { ACTION_ID_SIZE, actions, Enclave, present, Refusal } from '@rainforest/protocol/channel';
import { denominationOf } from '@rainforest/protocol/currencies';
import { hasCode, ignoring, RainforestError } from '@rainforest/protocol/errors';
import { sealParcel } from '@rainforest/protocol/stored';
import { KEY_SIZE } from '@rainforest/protocol/symmetric';
import { Journal } from '../actions/journal.ts';
import { checkAmount } from '../billing/money.ts';
import { inboxOf } from '../billing/treasury-inbox.ts';
import { Pass } from '../books/pass.ts';
import { fetchStewardCandidate } from '../cards/candidate.ts';
import { fetchIdentity } from '../catalogue.ts';
import { Catalogue } from '../catalogue/device-catalogue.ts';
import { dropCatalogue } from '../catalogue/kept-entries.ts';
import type { Library } from '../library.ts';
import { unlessSilent } from '../patience.ts';
import type { ProfileStore } from '../profile-store.ts';
import type { Server } from '../server.ts';
import { Session } from '../session.ts';
import { parseCode } from '../typed-code.ts';
import { avoidRetired } from './algorithm-change.ts';
import { handOverAccount, holdsAccount } from './key-change.ts';
import { dropKeyLogs, logReplacement } from './key-log.ts';
import { deriveKeys, SEED_SIZE, type Keys } from './keys.ts';
import { phraseOf, seedOf } from './phrase.ts';
import { reclaimWhenRefused } from './reclaim.ts';
import {
  createVault,
  deleteVault,
  loadVault,
  openVault,
  pinnedLibrary,
  saveVault,
  type Owner,
  type PinnedLibrary,
  type Vault,
} from './vault.ts';

export interface Registration {
  name: string;
  /** Protects the keys on this device only. */
  passphrase: string;
  /** Needed while the library is by invitation only. It can bring a member number and months. */
  invitation?: string;
  /**
   * Shows her the phrase. Joining counts as finished only after this, so if the program ends sooner, the same call
   * takes the account up and shows the phrase then.
   */
  show?: (account: NewAccount) => void | Promise<void>;
}

export interface Founding extends Omit<Registration, 'invitation'> {
  code: string;
  libraryName: string;
  /** ISO 4217. */
  currency: string;
  /** Of one month, in minor units. */
  price: number;
  /** False to start without the steward that the server offers. */
  steward?: boolean;
}

export interface NewAccount {
  session: Session;
  account: string;
  /** The only way back to the account without this device. No server has it. */
  phrase: string;
}

type Joining = Pick<Registration, 'passphrase' | 'show'>;
type OpenAccount = (enclave: Enclave, keys: Keys, actionId: Uint8Array) => Promise<Owner>;

/** One person's place on one device: empty at first, and then her vault. */
export class Profile {
  /** It needs no unlocking. */
  readonly catalogue: Catalogue;
  readonly #server: Server;
  readonly #store: ProfileStore;

  constructor(library: Library, store: ProfileStore) {
    this.#server = library.server;
    this.#store = store;
    this.catalogue = new Catalogue(library, store, async () => pinnedLibrary(await this.#ownedVault()));
  }

  /** Null while the profile is empty. */
  async owner(): Promise<Owner | null> {
    return (await loadVault(this.#store))?.owner ?? null;
  }

  /** Founds the library, and makes its first librarian and treasurer. It appoints the server's steward too. */
  async found({
    code,
    libraryName,
    currency,
    price,
    steward = true,
    ...founder
  }: Founding): Promise<NewAccount> {
    const { decimals } = denominationOf(currency);
    checkAmount(price, 'The price');
    return this.#join(founder, async (enclave, { encapsulationKey }, actionId) => {
      const label = { libraryId: enclave.libraryId, purpose: 'treasury-key' } as const;
      const treasuryKey = randomBytes(KEY_SIZE);
      // A steward that is out of reach must not hold the founding up. The desk offers it later.
      const candidate = steward
        ? await fetchStewardCandidate(this.#server).catch(ignoring('UNAVAILABLE'))
        : null;
      const request = {
        setupCode: code.trim(),
        libraryName: libraryName.trim(),
        currency,
        decimals,
        price,
        monthSeed: randomBytes(KEY_SIZE),
        founder: { name: founder.name.trim(), encapsulationKey },
        treasuryKey: await sealParcel(encapsulationKey, label, treasuryKey),
        treasuryInbox: await inboxOf(treasuryKey),
        steward: candidate
          ? { publicKey: candidate.publicKey, encapsulationKey: candidate.encapsulationKey }
          : undefined,
      };
      const { account } = await enclave.write(actions.found, request, actionId);
      return { account, name: request.founder.name };
    });
  }

  /** What an invitation carries. It is refused as `register` would refuse it. */
  async readInvitation(code: string): Promise<{ name: string; months: number }> {
    const request = { code: parseCode('invitation', code) };
    const [library, keys] = await Promise.all([
      fetchIdentity(this.#server),
      deriveKeys(randomBytes(SEED_SIZE)),
    ]);
    const { name, months } = await new Enclave(this.#server, library, keys).read(
      actions.getInvitation,
      request,
    );
    return { name, months };
  }

  async register(registration: Registration): Promise<NewAccount> {
    const name = registration.name.trim();
    const invitation = registration.invitation ? parseCode('invitation', registration.invitation) : undefined;
    return this.#join(registration, async (enclave, keys, actionId) => {
      const request = { name, encapsulationKey: keys.encapsulationKey, invitation };
      const registered = await enclave.write(actions.register, request, actionId).catch(ignoring('RETIRED'));
      if (registered) return { account: registered.account, name };
      await avoidRetired(enclave, keys);
      const { account } = await enclave.write(
        actions.register,
        { ...request, locator: keys.locator },
        actionId,
      );
      return { account, name };
    });
  }

  /**
   * Takes up an interrupted `found` or `register` with only its passphrase. If the ledger has no account for
   * those keys, it fails with `NOT_FOUND` and changes nothing.
   */
  async finishJoining(joining: Pick<Registration, 'passphrase' | 'show'>): Promise<NewAccount> {
    const missing = new RainforestError(
      'NOT_FOUND',
      'The library has no account from an attempt on this device.',
    );
    if (!(await this.#unconfirmedVault())) throw missing;
    return this.#join(joining, () => Promise.reject(missing));
  }

  /** Restores an account into this profile, which must be empty. */
  async recover({ phrase, passphrase }: { phrase: string; passphrase: string }): Promise<Session> {
    const seed = seedOf(phrase);
    if (await this.#unconfirmedVault()) {
      throw new RainforestError(
        'CONFLICT',
        'An attempt to join was interrupted in this profile, and its keys are nowhere else. Repeat it, or use an empty profile.',
      );
    }
    const [library, keys] = await Promise.all([fetchIdentity(this.#server), deriveKeys(seed)]);
    seed.fill(0);
    const enclave = new Enclave(this.#server, library, keys);
    const { member } = await enclave.read(actions.getStatus, {}).catch((error: unknown) => {
      if (!hasCode(error, 'FORBIDDEN')) throw error;
      throw new RainforestError(
        'NOT_FOUND',
        'No account in this library has that recovery phrase. If it was restored from a backup, first unlock the device on which you replaced your keys.',
      );
    });
    const { account, name } = present(member);
    await saveVault(this.#store, await createVault(keys.seed, passphrase, library, { account, name }));
    const session = await this.#session(account, keys, enclave);
    await session.prepareReading();
    return session;
  }

  /** Needs no connection. It starts `Session.prepareReading`, unless told not to. */
  async unlock(
    passphrase: string,
    { prepareReading = true }: { prepareReading?: boolean } = {},
  ): Promise<Session> {
    const session = await this.#unlock(passphrase);
    if (prepareReading) void session.prepareReading();
    return session;
  }

  /** If a change of keys was interrupted after the ledger took it, the new keys open. */
  async #unlock(passphrase: string): Promise<Session> {
    const vault = await this.#ownedVault();
    const [library, seeds] = await Promise.all([this.#libraryOf(vault), openVault(vault, passphrase)]);
    const { keys, next } = await keysIn(seeds);
    const enclave = new Enclave(this.#server, library, keys);
    if (next && (await holdsAccount(enclave.as(next)).catch(ignoring('UNAVAILABLE')))) {
      await this.#settleOn(next, keys, await createVault(next.seed, passphrase, library, vault.owner));
      return this.#session(vault.owner.account, next, enclave.as(next));
    }
    next?.wipe();
    return this.#session(vault.owner.account, keys, enclave);
  }

  /** Unlocks with what `Session.exportSecret` gave. */
  async resume(secret: Uint8Array): Promise<Session> {
    const vault = await this.#ownedVault();
    const [library, keys] = await Promise.all([this.#libraryOf(vault), deriveKeys(secret)]);
    const session = await this.#session(vault.owner.account, keys, new Enclave(this.#server, library, keys));
    void session.prepareReading();
    return session;
  }

  /** On this device only: each has a passphrase of its own. */
  async changePassphrase(passphrase: string, newPassphrase: string): Promise<void> {
    const vault = await this.#ownedVault();
    const seeds = await openVault(vault, passphrase);
    const changed = await createVault(seeds, newPassphrase, pinnedLibrary(vault), vault.owner);
    seeds.fill(0);
    await saveVault(this.#store, changed);
  }

  /**
   * Gives the account new keys and a new phrase, which shuts out every other device and the old phrase.
   * The vault holds both seeds until the ledger confirms, so a call that fails can be repeated.
   */
  async replaceKeys(passphrase: string): Promise<NewAccount> {
    const vault = await this.#ownedVault();
    const { account } = vault.owner;
    const [library, seeds] = await Promise.all([this.#libraryOf(vault), openVault(vault, passphrase)]);
    const { keys, next = await deriveKeys(randomBytes(SEED_SIZE)) } = await keysIn(seeds);
    const vaultOf = (kept: Uint8Array): Promise<Vault> => createVault(kept, passphrase, library, vault.owner);
    const both = concatBytes(keys.seed, next.seed);
    await saveVault(this.#store, await vaultOf(both).finally(() => both.fill(0)));
    const holder = { account, keys, enclave: new Enclave(this.#server, library, keys), store: this.#store };
    try {
      await reclaimWhenRefused(holder);
      await handOverAccount(holder, next);
      await this.#settleOn(next, keys, await vaultOf(next.seed));
    } finally {
      keys.wipe();
    }
    const renewed = await this.#newAccount(account, next, holder.enclave.as(next));
    // She must get her phrase whatever becomes of this. The ledger keeps what is still owed.
    await renewed.session.changeOwedKeys().catch(() => undefined);
    return renewed;
  }

  /** Takes the keys off this device. The account stays, for whoever has its phrase. */
  async forget(): Promise<void> {
    await deleteVault(this.#store);
    await dropKeyLogs(this.#store);
    await this.catalogue.close();
    await dropCatalogue(this.#store);
  }

  /** Ends a change of keys that the ledger has taken, and wipes the replaced ones. */
  async #settleOn(next: Keys, replaced: Keys, vault: Vault): Promise<void> {
    await logReplacement({ store: this.#store, keys: replaced }, next);
    replaced.wipe();
    await saveVault(this.#store, vault);
    await dropKeyLogs(this.#store, next);
  }

  async #ownedVault(): Promise<Vault & { owner: Owner }> {
    const vault = await loadVault(this.#store);
    if (vault?.owner) return { ...vault, owner: vault.owner };
    throw new RainforestError(
      'NOT_FOUND',
      vault
        ? 'An attempt to found or join the library was interrupted in this profile. Repeat it with the same passphrase, to finish it and get your recovery phrase.'
        : 'This profile has no account yet. Register, or recover one.',
    );
  }

  async #libraryOf(vault: Vault): Promise<PinnedLibrary> {
    const library = (await unlessSilent(fetchIdentity(this.#server))) ?? pinnedLibrary(vault);
    checkPin(vault, library);
    return library;
  }

  /** Of two attempts at once, the one that is refused would delete the vault of the other. */
  async #join(joining: Joining, openAccount: OpenAccount): Promise<NewAccount> {
    const release = await this.#store.claim('joining');
    if (!release)
      throw new RainforestError('CONFLICT', 'Another attempt to join is running in this profile.');
    return this.#joinAlone(joining, openAccount).finally(release);
  }

  /** The vault is saved first, so an answer that is lost cannot leave an account that nobody can open. */
  async #joinAlone({ passphrase, show }: Joining, openAccount: OpenAccount): Promise<NewAccount> {
    const [earlier, library] = await Promise.all([this.#unconfirmedVault(), fetchIdentity(this.#server)]);
    if (earlier) checkPin(earlier, library);
    const seed = earlier ? await openVault(earlier, passphrase) : randomBytes(SEED_SIZE);
    const vault = earlier ?? (await createVault(seed, passphrase, library));
    await saveVault(this.#store, vault);
    const keys = await deriveKeys(seed);
    seed.fill(0);
    const enclave = new Enclave(this.#server, library, keys);
    const owner =
      (earlier && (await ownerOnLedger(enclave))) ??
      (await openAccount(enclave, keys, keys.secret('joining', ACTION_ID_SIZE)).catch(
        async (error: unknown) => {
          // Keys that lost the founding to someone else can never win it.
          if (error instanceof Refusal && (!earlier || error.code === 'CONFLICT'))
            await deleteVault(this.#store);
          throw error;
        },
      ));
    const joined = await this.#newAccount(owner.account, keys, enclave);
    await show?.(joined);
    await saveVault(this.#store, { ...vault, owner });
    return joined;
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

  async #newAccount(account: string, keys: Keys, enclave: Enclave): Promise<NewAccount> {
    return { session: await this.#session(account, keys, enclave), account, phrase: phraseOf(keys.seed) };
  }

  async #session(account: string, keys: Keys, enclave: Enclave): Promise<Session> {
    await reclaimWhenRefused({ account, keys, enclave, store: this.#store });
    const journal = new Journal(this.#store, { account, keys, enclave });
    return new Session({
      account,
      keys,
      enclave,
      journal,
      store: this.#store,
      server: this.#server,
      pass: new Pass(enclave, keys),
      catalogue: this.catalogue,
    });
  }
}

async function ownerOnLedger(enclave: Enclave): Promise<Owner | undefined> {
  const status = await enclave.read(actions.getStatus, {}).catch(ignoring('FORBIDDEN', 'NOT_FOUNDED'));
  if (!status) return undefined;
  const { account, name } = present(status.member);
  return { account, name };
}

/** Wipes what it is given. */
async function keysIn(seeds: Uint8Array): Promise<{ keys: Keys; next?: Keys }> {
  const keys = await deriveKeys(seeds.subarray(0, SEED_SIZE));
  const next = seeds.length > SEED_SIZE ? await deriveKeys(seeds.subarray(SEED_SIZE)) : undefined;
  seeds.fill(0);
  return { keys, next };
}

function checkPin({ library: pinned }: Vault, library: PinnedLibrary): void {
  if (pinned.id !== library.id || pinned.fingerprint !== library.fingerprint) {
    throw new RainforestError(
      'WRONG_LIBRARY',
      'This profile belongs to another library: the fingerprint at this address is not the one that it pinned.',
    );
  }
}
