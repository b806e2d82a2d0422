import { createHash } from 'node:crypto';
import { type Keys, openMessage, type Reply, sealReply } from '@rainforest/client/cards';
import { RainforestError } from '@rainforest/protocol/errors';
import { failureOf } from './failure.ts';
import type { Office } from './office.ts';

/** Longer than a pass lasts. */
const REMEMBERED_MS = 3_600_000;

/** Answers sealed messages, each at most once, since whoever carries one could send it again. */
export class Mailroom {
  /** When each was answered, by its hash and oldest first. */
  readonly #answered = new Map<string, number>();
  readonly #log: (event: string) => void;

  constructor(log: (event: string) => void) {
    this.#log = log;
  }

  async answer(office: Office, keys: Keys, sealed: Uint8Array): Promise<Uint8Array> {
    const { message, pass, request } = await openMessage(office.ledger.libraryId, keys, sealed);
    let reply: Reply;
    try {
      const sender = await office.ledger.verifyPass(pass, message);
      this.#admit(message);
      const { carryOut } = await import('./requests.ts');
      reply = { result: (await carryOut(office, sender, request)) ?? null };
    } catch (error) {
      reply = { error: failureOf(error, this.#log) };
    }
    return sealReply(message, reply);
  }

  #admit(message: Uint8Array): void {
    const now = performance.now();
    for (const [hash, at] of this.#answered) {
      if (now - at < REMEMBERED_MS) break;
      this.#answered.delete(hash);
    }
    const hash = createHash('sha256').update(message).digest('base64');
    if (this.#answered.has(hash))
      throw new RainforestError('REPLAYED', 'The steward has answered this already.');
    this.#answered.set(hash, now);
  }
}
