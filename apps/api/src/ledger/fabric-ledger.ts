import { LedgerError, type Ledger, type LedgerCall } from './ledger.ts';
import { openSession, TIMEOUT_SECONDS, type LedgerConnection, type Session } from './session.ts';

export type { LedgerConnection };

const RECONNECT_DELAY_MS = 500;
const CONFLICT_CODES = ['MVCC_READ_CONFLICT', 'PHANTOM_READ_CONFLICT'];

/** Connects on first use, and again by itself after the peer has failed. */
export function connectLedger(connection: LedgerConnection): Ledger {
  return new FabricLedger(connection);
}

class FabricLedger implements Ledger {
  readonly #connection: LedgerConnection;
  readonly #listeners: (() => void)[] = [];
  #session: Promise<Session> | undefined;
  #announcing = false;
  #closed = false;

  constructor(connection: LedgerConnection) {
    this.#connection = connection;
  }

  async evaluate(call: LedgerCall): Promise<Uint8Array> {
    try {
      const { network, identity } = await this.#connect();
      // Contract.evaluateTransaction drops the part of a response that tells a refusal from a peer's failure.
      const channel = network.getChannel();
      const query = channel.newQuery(call.chaincode);
      query.build(identity, { fcn: call.name, args: argumentsOf(call), transientMap: transientOf(call) });
      query.sign(identity);
      const { responses, errors } = await query.send({
        targets: channel.getEndorsers(),
        requestTimeout: TIMEOUT_SECONDS * 1000,
      });
      const [answer] = responses;
      if (answer?.endorsement) return plainBytes(answer.response.payload);
      throw Object.assign(new Error(answer?.response.message ?? errors[0]?.message), { responses });
    } catch (error) {
      throw ledgerError(error as SdkError);
    }
  }

  async submit(call: LedgerCall): Promise<void> {
    try {
      const { network } = await this.#connect();
      const transaction = network.getContract(call.chaincode).createTransaction(call.name);
      await transaction.setTransient(transientOf(call)).submit(...argumentsOf(call));
    } catch (error) {
      throw ledgerError(error as SdkError);
    }
  }

  onBlock(listener: () => void): void {
    this.#listeners.push(listener);
    this.#stayConnected();
  }

  close(): void {
    this.#closed = true;
    this.#disconnect();
  }

  #connect(): Promise<Session> {
    if (this.#closed) throw new Error('the connection is closed');
    this.#session ??= openSession(this.#connection, {
      onCommit: () => {
        this.#announceBlock();
      },
      onLost: () => {
        this.#disconnect();
      },
    }).then(
      (session) => {
        this.#announceBlock();
        return session;
      },
      (error: unknown) => {
        this.#disconnect();
        throw error;
      },
    );
    return this.#session;
  }

  /** A Gateway that outlives its peer can miss commits for good, so all callers move to a new one. */
  #disconnect(): void {
    // Closing comes a tick later, when the SDK has told the submits under way of the failure.
    this.#session?.then((session) => {
      session.close();
    }, ignore);
    this.#session = undefined;
    setTimeout(() => {
      this.#stayConnected();
    }, RECONNECT_DELAY_MS).unref();
  }

  #stayConnected(): void {
    if (!this.#closed && this.#listeners.length > 0) this.#connect().catch(ignore);
  }

  /** A block's transactions arrive in one tick, and make one announcement. */
  #announceBlock(): void {
    if (this.#announcing) return;
    this.#announcing = true;
    setImmediate(() => {
      this.#announcing = false;
      if (!this.#closed) for (const listener of this.#listeners) listener();
    });
  }
}

interface PeerResponse {
  response: { status: number; message: string };
  payload: Uint8Array;
}

interface SdkError extends Error {
  transactionCode?: string;
  responses?: PeerResponse[];
}

/** The peer reports its own failures with status 500 too, but with no result of a simulation. */
function isRefusal({ response, payload }: PeerResponse): boolean {
  return response.status === 500 ? payload.length > 0 : response.status >= 400;
}

function ledgerError(error: SdkError): LedgerError {
  const refusal = error.responses?.find(isRefusal);
  if (refusal) return new LedgerError('refused', refusal.response.message);
  if (CONFLICT_CODES.includes(error.transactionCode ?? '')) {
    return new LedgerError('conflict', 'Another transaction changed the same data first.');
  }
  // The SDK's error is not kept as the cause: it carries the responses, with all that the call wrote.
  return new LedgerError('unavailable', `The ledger did not answer: ${error.message}`);
}

/** The SDK's types name only strings, but it passes Buffers through. */
function argumentsOf({ args = [] }: LedgerCall): string[] {
  return args.map(asBuffer) as unknown as string[];
}

function transientOf({ transient = {} }: LedgerCall): Record<string, Buffer> {
  return Object.fromEntries(Object.entries(transient).map(([name, value]) => [name, asBuffer(value)]));
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function plainBytes(buffer: Buffer): Uint8Array {
  return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
}

function ignore(): void {
  // The next call reports the failure.
}
