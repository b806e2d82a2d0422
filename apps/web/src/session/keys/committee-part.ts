import type { Change, CommitteeInfo, Denomination, Proposal, Session } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { KeyringPart } from './keyring-part.ts';

/** A change, with any file still unread. */
export type Wish = Exclude<Change, { kind: 'file' | 'enclave' }> | { kind: 'file' | 'enclave'; file: File };

export type SeatedCommittee = CommitteeInfo & { policyInWords: string[] };

async function changeOf(wish: Wish): Promise<Change> {
  if (!('file' in wish)) return wish;
  const { MAX_FILE_SIZE } = await import('@rainforest/client/disclosure');
  // One byte past the limit is enough for the SDK to refuse it.
  const start = wish.file.slice(0, MAX_FILE_SIZE + 1);
  return wish.kind === 'file'
    ? { kind: 'file', name: wish.file.name, contents: new Uint8Array(await start.arrayBuffer()) }
    : { kind: 'enclave', application: await start.text() };
}

/** What staff ask of the committee, and what its members answer. */
export class CommitteePart extends KeyringPart {
  readonly #unattended: () => Promise<Session>;

  /** `unattended` serves what the page does unasked, which must not put off the time at which she is locked. */
  constructor(unlocked: () => Promise<Session>, unattended: () => Promise<Session>) {
    super(unlocked);
    this.#unattended = unattended;
  }

  async advance(): Promise<Proposal[]> {
    return (await this.#unattended()).committee.advance();
  }

  async info(library: Denomination): Promise<SeatedCommittee | null> {
    const info = await (await this.#unattended()).committee.info();
    if (!info) return null;
    const { policyInWords } = await import('@rainforest/client/amendment-words');
    return { ...info, policyInWords: policyInWords(info.policy, (amount) => formatAmount(amount, library)) };
  }

  async propose(wish: Wish): Promise<Proposal> {
    return (await this.session()).committee.propose(await changeOf(wish));
  }

  async approve(id: string, fingerprint?: string): Promise<Proposal> {
    return (await this.session()).committee.approve(id, { fingerprint });
  }

  async decline(id: string): Promise<Proposal> {
    return (await this.session()).committee.decline(id);
  }

  async withdraw(id: string): Promise<Proposal> {
    return (await this.session()).committee.withdraw(id);
  }

  async goOnWithout(id: string, accounts: string[]): Promise<Proposal> {
    return (await this.session()).committee.goOnWithout(id, accounts);
  }

  async file(id: string): Promise<Blob> {
    const contents = await (await this.session()).committee.file(id);
    return new Blob([contents as Uint8Array<ArrayBuffer>]);
  }

  async publicKeyFile(publicKey: Uint8Array): Promise<string> {
    const [{ writePublicKey }, { algorithmNamed }] = await Promise.all([
      import('@rainforest/toolkit/key-files'),
      import('@rainforest/toolkit/algorithms'),
    ]);
    return writePublicKey({ algorithm: algorithmNamed('ML-DSA-44'), publicKey });
  }
}
