import { EventEmitter, once } from 'node:events';
import { utf8 } from '@rainforest/protocol/bytes';
import fabric from 'fabric-protos';
import type { LedgerConnection } from './connection.ts';
import { LedgerError, type Ledger, type LedgerCall } from './ledger.ts';
import { Link } from './link.ts';
import { ask, type Endorsement, evaluate, noAnswer, propose } from './proposals.ts';
import { agreement } from './quorum.ts';
import { requireReady } from './readiness.ts';
import type { Commit, Session } from './session.ts';

/** An orderer that dies can lose what it has accepted, and nothing says so. The relay sends it again. */
const COMMIT_TIMEOUT_MS = 6000;
const SHUNNED_MS = 2000;
/** In blocks. A peer that is further behind is catching up, and would show old state. */
const TOLERATED_LAG = 5;
const OWN_PEER_WAIT_MS = 250;
const RETRIABLE_CODES = ['MVCC_READ_CONFLICT', 'PHANTOM_READ_CONFLICT', 'ENDORSEMENT_POLICY_FAILURE'];

/** Reads from its own organisation's peer while that is up and level, and otherwise from another's. */
export class FabricLedger implements Ledger {
  isStalled = false;
  readonly #channel: string;
  /** `progress` for any commit or new connection; a transaction's id for its commit; `block` for listeners. */
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #retired = new Set<Link>();
  #links: Link[] = [];
  /** Of the latest transaction that this ledger has reported as committed. */
  #acknowledged = 0;
  #majority: number | undefined;
  #announcing = false;

  constructor(connection: LedgerConnection) {
    this.#channel = connection.channel;
    this.redirect(connection);
  }

  /** Takes up new organisations, addresses and certificates, and keeps the connections that still hold. */
  redirect(connection: LedgerConnection): void {
    const onCommit = (commit: Commit): void => {
      if (commit.status === 'VALID') this.isStalled = false;
      this.#events.emit(commit.transactionId, commit);
      this.#progress();
    };
    const onOpen = (): void => {
      this.#progress();
    };
    const before = this.#links;
    this.#links = connection.sites.map(
      (site) =>
        before.find((link) => link.serves(connection, site)) ??
        new Link(connection, site, { onCommit, onOpen }),
    );
    for (const link of before) if (!this.#links.includes(link)) this.#retire(link);
  }

  /** Calls under way still get their answers and commits. */
  #retire(link: Link): void {
    this.#retired.add(link);
    setTimeout(() => {
      this.#retired.delete(link);
      link.close();
    }, COMMIT_TIMEOUT_MS).unref();
  }

  async evaluate(call: LedgerCall): Promise<Uint8Array> {
    let failure: unknown;
    for (const [link, session] of await this.#ranked()) {
      try {
        return await evaluate(session, call);
      } catch (error) {
        if (error instanceof LedgerError && error.kind === 'refused') throw error;
        link.failedAt = performance.now();
        failure = error;
      }
    }
    return noAnswer(failure);
  }

  async evaluateEverywhere(call: LedgerCall): Promise<Uint8Array[]> {
    const answers = await Promise.allSettled(
      (await this.#ranked()).map(([, session]) => evaluate(session, call)),
    );
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
  }

  async submit(call: LedgerCall): Promise<void> {
    try {
      await this.#submit(call);
    } catch (error) {
      if (error instanceof LedgerError && error.kind === 'unavailable') this.isStalled = true;
      throw error;
    }
  }

  async requireReady(signal: AbortSignal): Promise<void> {
    await requireReady(this.#links, (this.#majority ??= await this.#countMajority()), signal);
  }

  async #submit(call: LedgerCall): Promise<void> {
    const { status, height } = await this.#transact(call).catch(noAnswer);
    if (status !== 'VALID') {
      // An organisation may have joined.
      if (status === 'ENDORSEMENT_POLICY_FAILURE') this.#majority = undefined;
      if (RETRIABLE_CODES.includes(status))
        throw new LedgerError('conflict', 'Another transaction came first.');
      throw new LedgerError('unavailable', `The ledger found the transaction invalid: ${status}`);
    }
    this.#acknowledged = Math.max(this.#acknowledged, height);
    const [own] = this.#links;
    const signal = AbortSignal.timeout(OWN_PEER_WAIT_MS);
    while (own?.session && own.height < height && own.height + TOLERATED_LAG >= height && !signal.aborted) {
      await once(this.#events, 'progress', { signal }).catch(() => undefined);
    }
  }

  onBlock(listener: () => void): void {
    this.#events.on('block', listener);
  }

  close(): void {
    this.#events.removeAllListeners('block');
    for (const link of [...this.#links, ...this.#retired]) link.close();
  }

  async #transact(call: LedgerCall): Promise<Commit> {
    const needed = (this.#majority ??= await this.#countMajority());
    const [[, session]] = await this.#ranked();
    const proposal = propose(session, call);
    const answers = this.#links.map(async (link) => ask(await link.open(), proposal));
    const endorsements = await agreement(answers, needed);
    // The SDK builds a transaction only from the answers that `send` has seen.
    await proposal.send({ handler: { endorse: () => endorsements } as never });

    const waiting = new AbortController();
    const timer = setTimeout(() => {
      waiting.abort();
    }, COMMIT_TIMEOUT_MS);
    try {
      const committed = once(this.#events, proposal.getTransactionId(), waiting) as Promise<[Commit]>;
      const [commit] = await Promise.race([committed, this.#order(session, proposal).then(() => committed)]);
      return commit;
    } finally {
      clearTimeout(timer);
      waiting.abort();
    }
  }

  async #order({ identity }: Session, proposal: Endorsement): Promise<void> {
    const transaction = proposal.newCommit();
    transaction.build(identity);
    transaction.sign(identity);
    for (const [link, { channel }] of await this.#ranked()) {
      const request = { targets: channel.getCommitters(), requestTimeout: COMMIT_TIMEOUT_MS };
      const answer = (await transaction.send(request).catch(() => ({}))) as { status?: string };
      if (answer.status === 'SUCCESS') return;
      link.failedAt = performance.now();
    }
    throw new Error('no orderer took the transaction');
  }

  /** The channel says who is a member. An organisation that is known here may still be waiting to join. */
  async #countMajority(): Promise<number> {
    const config = await this.evaluate({
      chaincode: 'cscc',
      name: 'GetChannelConfig',
      args: [utf8(this.#channel)],
    });
    const members = fabric.common.Config.decode(config).channel_group?.groups?.Application?.groups ?? {};
    return Math.floor(Object.keys(members).length / 2) + 1;
  }

  /** The peers that can be reached, best first. One that is behind is left out, unless all are. */
  async #ranked(): Promise<[[Link, Session], ...[Link, Session][]]> {
    await Promise.any(this.#links.map((link) => link.open())).catch((failure: unknown) =>
      noAnswer((failure as AggregateError).errors[0]),
    );
    const open = this.#links.flatMap((link): [Link, Session][] =>
      link.session ? [[link, link.session]] : [],
    );
    const best = Math.max(...open.map(([link]) => link.height));
    const level = Math.min(best, Math.max(this.#acknowledged, best - TOLERATED_LAG));
    const isShunned = (link: Link): number => Number(performance.now() - link.failedAt < SHUNNED_MS);
    const [first, ...rest] = open
      .filter(([link]) => link.height >= level)
      .sort(([a], [b]) => isShunned(a) - isShunned(b));
    return first ? [first, ...rest] : noAnswer(new Error('the peer has gone'));
  }

  /** A block's transactions arrive in one tick, and make one announcement. */
  #progress(): void {
    this.#events.emit('progress');
    if (this.#announcing) return;
    this.#announcing = true;
    setImmediate(() => {
      this.#announcing = false;
      this.#events.emit('block');
    });
  }
}
