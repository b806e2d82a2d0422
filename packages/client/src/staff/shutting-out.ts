// The ledger marks the keys that someone who is shut out has, and takes nothing new under them. Devices replace them.
import { actions, present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { type ProposalEntry, Role } from '@rainforest/protocol/messages';
import { hex } from '@scure/base';
import type { Actor } from '../actor.ts';
import { openTreasury } from '../billing/treasury-state.ts';
import { moveShelves, type OnProgress } from '../rotation/move-shelves.ts';
import { unexposedAccess } from '../rotation/unexposed-seed.ts';

/** Makes each change of keys that is owed and that her roles allow. */
export async function changeOwedKeys(actor: Actor, onProgress?: OnProgress): Promise<void> {
  const { roles } = present((await actor.enclave.read(actions.getStatus, {})).member);
  if (roles.includes(Role.TREASURER)) await openTreasury(actor);
  if (!roles.includes(Role.LIBRARIAN)) return;
  const { seeds } = await unexposedAccess(actor, onProgress);
  if (seeds.length > 1) await moveShelves(actor, onProgress);
}

/** Follows a write that has committed, so a failure must not pass for that write's. `done` says what it did. */
export async function changeKeysAfter(actor: Actor, done: string): Promise<void> {
  await changeOwedKeys(actor).catch((cause: unknown) => {
    if (!(cause instanceof RainforestError)) throw cause;
    const rest =
      'but the keys are not changed yet. Any that must change will, before anything new goes under them.';
    throw new RainforestError(cause.code, `${done}, ${rest} ${cause.message}`, { cause });
  });
}

/** Changes the keys that a committee's decisions have left owed, once for each state of its agenda. */
export class DecisionFollower {
  #followed = '';

  /** A failure is no failure of the decision. The next call tries again, and the ledger keeps what is owed. */
  async follow(actor: Actor, proposals: ProposalEntry[]): Promise<void> {
    const decided = proposals.flatMap(({ id, closed }) => (closed ? [hex.encode(id)] : [])).join();
    if (decided === this.#followed) return;
    try {
      await changeOwedKeys(actor);
      this.#followed = decided;
    } catch (error) {
      if (!(error instanceof RainforestError)) throw error;
    }
  }
}
