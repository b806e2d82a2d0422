import type { ByteSource } from '@rainforest/protocol/bytes';
import type { Actor } from '../actor.ts';
import { digitsOf } from '../ids.ts';
import { readRoll } from '../staff/roll.ts';
import { changeMemory, readMemory } from './memory.ts';
import type { CreditOptions, RememberedPayers, StatementOptions, StatementReport } from './types.ts';

/** How a treasurer credits a bank's statement, in CSV, camt.053 or OFX. The file stays on her device. */
export class Statements {
  readonly #actor: () => Actor;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  /** What `credit` would do. */
  async preview(file: ByteSource, options: StatementOptions = {}): Promise<StatementReport> {
    return (await import('./flow.ts')).preview(this.#actor(), file, options);
  }

  /** Each payment counts once, so after any failure the same call takes up what is left. */
  async credit(file: ByteSource, options: CreditOptions = {}): Promise<StatementReport> {
    return (await import('./flow.ts')).credit(this.#actor(), file, options);
  }

  /** The members for whom payers are remembered, in order of name. */
  async payers(): Promise<RememberedPayers[]> {
    const counts = new Map<string, number>();
    for (const account of Object.values((await readMemory(this.#actor())).payers))
      counts.set(account, (counts.get(account) ?? 0) + 1);
    if (counts.size === 0) return [];
    return (await readRoll(this.#actor().enclave))
      .map(({ account, name }) => ({ account, name, payers: counts.get(account) ?? 0 }))
      .filter(({ payers }) => payers > 0)
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Forgets every payer who is remembered for this account. */
  async forgetPayers(account: string): Promise<void> {
    await changeMemory(this.#actor(), ({ payers, layouts }) => ({
      payers: Object.fromEntries(
        Object.entries(payers).filter(([, hers]) => digitsOf(hers) !== digitsOf(account)),
      ),
      layouts,
    }));
  }
}
