import {
  type Founding,
  type NewAccount,
  Profile,
  type Registration,
  type RotationProgress,
  type Session,
  type Status,
  type Subscription,
} from '@rainforest/client';
import { phraseOf, type SubscribeOptions } from '@rainforest/client/device';
import { memoryStore } from '@rainforest/client/keyless';
import type { DemoGuest } from '@rainforest/protocol/demo';
import { hasCode } from '@rainforest/protocol/errors';
import { proxy, type ProxyMarked } from 'comlink';
import type { Outcomes, StepName } from '../../demo/tour.ts';
import { foundingProfile } from '../device/founding.ts';
import {
  addPerson,
  announcePresence,
  findPerson,
  notePerson,
  readPeople,
  vacantProfile,
} from '../device/people.ts';
import { profileStore } from '../device/profile-store.ts';
import { library } from '../library/library.ts';
import type { Jobs, Timed } from '../../workbench/jobs.ts';
import { AccountPart } from './account-part.ts';
import { BooksPart } from './books-part.ts';
import { CommitteePart } from './committee-part.ts';
import { DeskPart } from './desk-part.ts';
import { LinkPart } from './link-part.ts';
import { ReadingPart } from './reading-part.ts';
import { SecretsPart } from './secrets-part.ts';
import { openProfile, reclaimWith, Sessions } from './sessions.ts';

/** An account's recovery phrase, or what `Session.exportSecret` gave, with a passphrase for this device. */
export type Adoption = ({ phrase: string } | { secret: Uint8Array }) & { passphrase: string };

/** All that the page may ask of a person's keys. It lives in the worker, and hands out no key. */
export class Keyring {
  readonly account = proxy(new AccountPart(() => this.#unlocked()));
  readonly books = proxy(new BooksPart(() => this.#unlocked()));
  readonly committee = proxy(
    new CommitteePart(
      () => this.#unlocked(),
      async () => (await this.#sessions.current({ renew: false })).session,
    ),
  );
  readonly desk = proxy(new DeskPart(() => this.#unlocked()));
  readonly link: LinkPart & ProxyMarked = proxy(
    new LinkPart(this, async () => (await this.#unlocked()).linkDevice()),
  );
  readonly reading = proxy(new ReadingPart(() => this.#unlocked()));
  readonly secrets = proxy(new SecretsPart(() => this.#sessions));
  readonly #sessions = new Sessions();

  async found(input: Founding): Promise<void> {
    const { name } = await foundingProfile((await library().info()).id);
    return this.#join(name, input.passphrase, (profile) => profile.found(input));
  }

  /** Keys with which the library turns out not to have been founded are dropped. */
  async finishFounding(passphrase: string): Promise<void> {
    const { name } = await foundingProfile((await library().info()).id);
    try {
      await this.#join(name, passphrase, (profile) => profile.finishJoining({ passphrase }));
    } catch (error) {
      if (!hasCode(error, 'NOT_FOUND')) throw error;
      if (!(await findPerson(name))) await openProfile(name).forget();
    }
  }

  async register(input: Registration): Promise<void> {
    const name = await vacantProfile(`joined/${input.name.trim()}`);
    return this.#join(name, input.passphrase, (profile) => profile.register(input));
  }

  async unlock(profile: string, passphrase: string): Promise<void> {
    await this.#sessions.begin(profile, await openProfile(profile).unlock(passphrase));
    announcePresence();
  }

  /**
   * Brings an account onto this device and unlocks it, in place of whoever was unlocked. If the device has it
   * already, only its vault is replaced, and only once the ledger has accepted the keys.
   */
  async adopt({ passphrase, ...keys }: Adoption): Promise<void> {
    const phrase = 'phrase' in keys ? keys.phrase : phraseOf(keys.secret);
    const draft = new Map<string, string>();
    const drafted = new Profile(library(), memoryStore(draft));
    const recovered = await drafted.recover({ phrase, passphrase }).catch(async (error: unknown) => {
      if (!hasCode(error, 'NOT_FOUND')) throw error;
      await reclaimWith(phrase);
      return drafted.recover({ phrase, passphrase });
    });
    const secret = recovered.exportSecret();
    try {
      const { account, name } = await recovered.status();
      const held = (await readPeople()).find((person) => person.account === account);
      const profile = held?.profile ?? (await vacantProfile(`adopted/${account}`));
      // Resuming checks the fingerprint that the device pinned, which must not quietly be replaced.
      if (held) (await openProfile(profile).resume(secret)).lock();
      for (const [key, value] of draft) await profileStore(profile).put(key, value);
      await addPerson(profile, { account, name });
      await this.#sessions.begin(profile, await openProfile(profile).resume(secret), { knowsPhrase: true });
    } finally {
      secret.fill(0);
      recovered.lock();
      announcePresence();
    }
  }

  /** Once she has saved it, showing it again takes her passphrase. */
  async phrase(passphrase = ''): Promise<string> {
    const { profile, session } = await this.#sessions.current();
    const isSaved = (await findPerson(profile))?.hasSavedPhrase;
    const checked = isSaved ? await openProfile(profile).unlock(passphrase) : undefined;
    const seed = (checked ?? session).exportSecret();
    checked?.lock();
    const phrase = phraseOf(seed);
    seed.fill(0);
    return phrase;
  }

  /** For what a stranger at an unlocked device must not do. */
  async checkPassphrase(passphrase: string): Promise<void> {
    const { profile } = await this.#sessions.current();
    (await openProfile(profile).unlock(passphrase)).lock();
  }

  async changePassphrase(passphrase: string, newPassphrase: string): Promise<void> {
    const { profile } = await this.#sessions.current();
    await openProfile(profile).changePassphrase(passphrase, newPassphrase);
  }

  /** Her record says that this has begun, so that the page can take it up again after an interruption. */
  async replaceKeys(passphrase: string): Promise<void> {
    const { profile } = await this.#sessions.current();
    await this.checkPassphrase(passphrase);
    await notePerson(profile, { unfinished: 'keys' });
    try {
      await this.#sessions.begin(profile, (await openProfile(profile).replaceKeys(passphrase)).session);
    } catch (error) {
      // Another device replaced them first.
      if (hasCode(error, 'REVOKED')) await notePerson(profile, { unfinished: undefined });
      throw error;
    } finally {
      announcePresence();
    }
  }

  /** A librarian's lost device knew the month seed too. */
  async rotateAfterLoss(onProgress: (progress: RotationProgress) => void): Promise<void> {
    const { profile, session } = await this.#sessions.current();
    await session.changeOwedKeys({ onProgress });
    await notePerson(profile, { unfinished: 'advice' });
    announcePresence();
  }

  async status(): Promise<Status> {
    const { profile, session } = await this.#sessions.current();
    const status = await session.status();
    await notePerson(profile, { name: status.name, roles: status.roles });
    announcePresence();
    return status;
  }

  async subscribe(months: number, limits: Omit<SubscribeOptions, 'months'> = {}): Promise<Subscription> {
    return (await this.#unlocked()).subscribe({ months, ...limits });
  }

  /** The demo's tour, whose code a real library never loads. */
  async takeTourStep(name: StepName, newcomer: DemoGuest | undefined): Promise<Outcomes[StepName]> {
    return (await import('../../demo/tour-acts.ts')).takeStep(name, newcomer);
  }

  async createDemoApiKey(name: string): Promise<{ key: string }> {
    return (await (await import('../../demo/tour-acts.ts')).librarian()).apiKeys.create(name);
  }

  /** The workbench uses keys of its own, and nobody's account. */
  async runWorkbenchJob(name: keyof Jobs, inputs: unknown[]): Promise<Timed<unknown>> {
    const { jobs } = await import('../../workbench/jobs.ts');
    return (jobs[name] as (...inputs: unknown[]) => Promise<Timed<unknown>>)(...inputs);
  }

  /** Even when joining fails halfway, the page learns of an account that now exists. */
  async #join(
    name: string,
    passphrase: string,
    open: (profile: Profile) => Promise<NewAccount>,
  ): Promise<void> {
    const profile = openProfile(name);
    const enter = async (): Promise<Session> =>
      // The tab was closed after the vault was confirmed, and before her record was written.
      (await profile.owner()) ? profile.unlock(passphrase) : (await open(profile)).session;
    try {
      const session = await enter().finally(async () => {
        const owner = await profile.owner();
        if (owner) await addPerson(name, owner);
      });
      await this.#sessions.begin(name, session);
    } finally {
      announcePresence();
    }
  }

  async #unlocked(): Promise<Session> {
    return (await this.#sessions.current()).session;
  }
}
