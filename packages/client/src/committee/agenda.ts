import { sameBytes } from '@rainforest/protocol/bytes';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { hex } from '@scure/base';
import { type Dossier, readDossier } from './dossier.ts';
import { closedState } from './progress.ts';
import type { Sitting } from './sitting.ts';
import { rethrow, step } from './steps.ts';
import type { Proposal } from './types.ts';
import { examine, type Findings, unreadable, viewOf } from './view.ts';

/** More than a formation and all the runs of its two signatures take. */
const MAX_STEPS = 80;

interface Known {
  dossier: Dossier;
  findings?: Findings;
  problem?: string | undefined;
}

/** The proposals that one session has seen. It asks again only for those that have changed. */
export class Agenda {
  readonly #known = new Map<string, Known>();

  async read(sitting: Sitting, id: Uint8Array): Promise<Dossier> {
    const dossier = await readDossier(sitting.actor, sitting.history, id);
    const known = this.#known.get(dossier.id);
    if (known && !sameBytes(known.dossier.action, dossier.action)) {
      throw new RainforestError('DAMAGED', 'The proposal is no longer the one that this device showed.');
    }
    if (known?.dossier.proposal.revision !== dossier.proposal.revision)
      this.#known.set(dossier.id, { dossier });
    return dossier;
  }

  /** Newest first. */
  async list(sitting: Sitting): Promise<Dossier[]> {
    const dossiers: Dossier[] = [];
    for (const { id, revision } of sitting.proposals) {
      const known = this.#known.get(hex.encode(id))?.dossier;
      dossiers.unshift(known?.proposal.revision === revision ? known : await this.read(sitting, id));
    }
    return dossiers.sort((a, b) => Number(b.proposal.proposedAt - a.proposal.proposedAt));
  }

  async view(sitting: Sitting, dossier: Dossier): Promise<Proposal> {
    const known = this.#known.get(dossier.id) ?? { dossier };
    try {
      known.findings ??= await examine(sitting, known.dossier);
      return await viewOf(sitting, known.dossier, known.findings, known.problem);
    } catch (error) {
      if (hasCode(error, 'UNAVAILABLE', 'RATE_LIMITED')) throw error;
      // One proposal or record that cannot be read must not close the whole inbox.
      return unreadable(sitting, known.dossier, (error as Error).message);
    }
  }

  /** Takes every step that is due. One that fails becomes the proposal's problem, and holds up no other. */
  async drive(sitting: Sitting, start: Dossier): Promise<void> {
    let dossier = start;
    let failure: RainforestError | undefined;
    for (let steps = 0; steps < MAX_STEPS && !closedState(sitting, dossier); steps++) {
      failure = undefined;
      try {
        if (!(await step(sitting, dossier).catch(rethrow))) break;
      } catch (error) {
        if (!(error instanceof RainforestError)) throw error;
        failure = error;
        if (!hasCode(error, 'CONFLICT')) break;
      }
      const { revision } = dossier.proposal;
      dossier = await this.read(sitting, dossier.proposal.id);
      if (dossier.proposal.revision === revision) break;
      failure = undefined;
    }
    const known = this.#known.get(dossier.id);
    if (known) known.problem = failure?.message;
  }
}
