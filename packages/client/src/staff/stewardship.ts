import { actions, present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { isoTime } from '@rainforest/protocol/iso-time';
import type { Actor } from '../actor.ts';
import { fetchStewardCandidate, stewardFingerprint } from '../cards/candidate.ts';
import type { StewardCandidate } from '../cards/types.ts';
import { changeKeysAfter } from './shutting-out.ts';

export interface StewardInfo {
  account: string;
  fingerprint: string;
  appointedAt: string;
}

/** @internal */
export async function candidateKeys(
  { server }: Actor,
  named?: StewardCandidate,
): Promise<Omit<StewardCandidate, 'fingerprint'>> {
  const candidate = named ?? (await fetchStewardCandidate(server));
  if (candidate) return { publicKey: candidate.publicKey, encapsulationKey: candidate.encapsulationKey };
  throw new RainforestError(
    'NOT_FOUND',
    'The library’s server offers no steward. Start it without --no-steward, or connect `rainforest steward` to it.',
  );
}

/** The steward is a program that starts each month and records card payments. Any member may ask who it is. */
export class Stewardship {
  readonly #actor: () => Actor;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** Null while none is appointed. */
  async info(): Promise<StewardInfo | null> {
    const { steward } = await this.#actor().enclave.read(actions.getSteward, {});
    if (!steward) return null;
    const { account, keys, appointedAt } = steward;
    return { account, fingerprint: stewardFingerprint(present(keys)), appointedAt: isoTime(appointedAt) };
  }

  /** For a librarian. It replaces any other. Without a candidate, it takes the one that the server offers now. */
  async appoint(candidate?: StewardCandidate): Promise<{ account: string }> {
    const actor = this.#actor();
    const { account } = await actor.enclave.write(actions.appointSteward, {
      keys: await candidateKeys(actor, candidate),
    });
    await changeKeysAfter(actor, 'The steward is appointed');
    return { account };
  }

  /** For a librarian. Its keys never work again, and the month's key is replaced. Name the one that she saw, and no other is dismissed. */
  async dismiss(account?: string): Promise<void> {
    const seen = account ?? (await this.info())?.account;
    if (seen) await this.#actor().enclave.write(actions.dismissSteward, { account: seen });
    await changeKeysAfter(this.#actor(), 'The steward is dismissed');
  }
}
