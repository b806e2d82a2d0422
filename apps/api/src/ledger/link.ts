import { isDeepStrictEqual } from 'node:util';
import { utf8 } from '@rainforest/protocol/bytes';
import fabric from 'fabric-protos';
import type { LedgerConnection, Site } from './connection.ts';
import { evaluate, noAnswer } from './proposals.ts';
import { type Commit, openSession, type Session } from './session.ts';

const RECONNECT_DELAY_MS = 500;

interface LinkEvents {
  onCommit(commit: Commit): void;
  onOpen(): void;
}

/** The way to one organisation's peer and orderer. It connects again by itself after the peer has failed. */
export class Link {
  /** Undefined while the peer is out of reach. */
  session: Session | undefined;
  /** How many blocks the peer has. */
  height = 0;
  failedAt = -Infinity;
  readonly #site: Site;
  readonly #connection: LedgerConnection;
  readonly #events: LinkEvents;
  #opening: Promise<Session> | undefined;
  #closed = false;

  constructor(connection: LedgerConnection, site: Site, events: LinkEvents) {
    this.#site = site;
    this.#connection = connection;
    this.#events = events;
    this.#keepOpen();
  }

  /** Whether it is the way to that site, under that identity. */
  serves({ certificate }: LedgerConnection, site: Site): boolean {
    return certificate === this.#connection.certificate && isDeepStrictEqual(site, this.#site);
  }

  open(): Promise<Session> {
    return (this.#opening ??= this.#connect().catch((error: unknown) => {
      this.#drop();
      return noAnswer(error);
    }));
  }

  /** Asks the peer, where `height` is what it last announced. */
  async askHeight(): Promise<number> {
    return this.#heightOf(await this.open());
  }

  close(): void {
    this.#closed = true;
    this.#drop();
  }

  async #connect(): Promise<Session> {
    if (this.#closed) throw new Error('the connection is closed');
    const session = await openSession(this.#connection, this.#site);
    try {
      // The SDK crashes on the stream of a peer that lacks the channel, as a newcomer's does.
      await this.#heightOf(session);
      await session.follow({
        onCommit: (commit) => {
          this.height = commit.height;
          this.#events.onCommit(commit);
        },
        onLost: () => {
          if (this.session === session) this.#drop();
          else session.close();
        },
      });
      this.height = await this.#heightOf(session);
    } catch (error) {
      session.close();
      throw error;
    }
    this.session = session;
    this.#events.onOpen();
    return session;
  }

  async #heightOf(session: Session): Promise<number> {
    const info = await evaluate(session, {
      chaincode: 'qscc',
      name: 'GetChainInfo',
      args: [utf8(this.#connection.channel)],
    });
    return Number(fabric.common.BlockchainInfo.decode(info).height);
  }

  /** A Gateway that outlives its peer can miss commits for good, so all callers move to a new one. */
  #drop(): void {
    this.#opening?.then((session) => {
      session.close();
    }, ignore);
    this.#opening = this.session = undefined;
    if (!this.#closed)
      setTimeout(() => {
        this.#keepOpen();
      }, RECONNECT_DELAY_MS).unref();
  }

  #keepOpen(): void {
    if (!this.#closed) this.open().catch(ignore);
  }
}

function ignore(): void {
  // The next call reports the failure.
}
