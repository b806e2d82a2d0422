// What `Committee` does. Whatever writes to the device's records runs alone.
import { sha256 } from '@noble/hashes/sha2.js';
import { actions, present } from '@rainforest/protocol/channel';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import { isoTime } from '@rainforest/protocol/iso-time';
import { hex } from '@scure/base';
import type { Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { digitsOf, parseId } from '../ids.ts';
import { DecisionFollower } from '../staff/shutting-out.ts';
import { Agenda } from './agenda.ts';
import { consent, presentSeat, presentShare, withhold } from './approving.ts';
import { proposalId, requestFor, toPolicy } from './changes.ts';
import { fetchFile } from './disclosure.ts';
import { type Dossier, presentRun } from './dossier.ts';
import { confirmedFingerprint, join, seatOf, startKey } from './forming.ts';
import { closedState, openState, openTo, stalledBy, standingOf, strandedIn, unfinished } from './progress.ts';
import { alone } from './safe.ts';
import { restart } from './signing.ts';
import { openSitting, type Sitting } from './sitting.ts';
import { keepPresentShare, rethrow, tidy } from './steps.ts';
import type { Change, CommitteeInfo, Proposal } from './types.ts';
import { personIn } from './view.ts';

type Act = (sitting: Sitting, dossier: Dossier) => Promise<unknown>;

/** The other device's masks are out of reach, so the run is given up, and this device draws its own for the next. */
async function approveAgain(sitting: Sitting, dossier: Dossier): Promise<void> {
  for (const seat of await strandedIn(sitting, dossier)) {
    await consent(seat);
    await restart(seat, presentRun(seat.signing).excluded);
  }
}

async function agree(sitting: Sitting, dossier: Dossier, fingerprint?: string): Promise<void> {
  const closed = closedState(sitting, dossier);
  if (closed)
    throw new RainforestError('CONFLICT', `That proposal is no longer open. It is marked “${closed}”.`);
  const { account } = sitting.actor;
  const { yourTurn, approvedElsewhere } = await standingOf(sitting, dossier);
  if (yourTurn === 'join') return join(sitting, dossier);
  if (yourTurn && openState(dossier).state === 'comparing') return startKey(sitting, dossier, fingerprint);
  if (yourTurn === 'compare') await confirmedFingerprint(dossier, fingerprint);
  if (approvedElsewhere) return approveAgain(sitting, dossier);
  if (yourTurn) return consent({ sitting, dossier, signing: present(openTo(dossier, account)) });
  const isInvolved =
    seatOf(dossier, account) >= 0 ||
    dossier.proposal.signings.some(({ accounts }) => accounts.includes(account));
  throw isInvolved
    ? new RainforestError('CONFLICT', 'That proposal asks nothing of you on this device now.')
    : new RainforestError('FORBIDDEN', 'That proposal is not put to you.');
}

export class Proceedings {
  readonly #actor: () => Actor;
  readonly #agenda = new Agenda();
  readonly #follower = new DecisionFollower();

  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  async info(): Promise<CommitteeInfo | null> {
    const { committee, names, safe } = await openSitting(this.#actor());
    if (!committee) return null;
    const { epoch, threshold, publicKey } = committee;
    const seat = await safe.open(presentSeat(committee)).catch(ignoring('DAMAGED'));
    return {
      epoch,
      threshold,
      members: committee.accounts.map((account) => personIn(names, account)),
      policy: toPolicy(present(committee.policy)),
      fingerprint: hex.encode(committee.fingerprint),
      publicKey,
      seatedAt: isoTime(committee.seatedAt),
      hasShare: seat?.held !== undefined && seat.held.kind !== 'enrolment',
    };
  }

  async proposals(): Promise<Proposal[]> {
    return this.#viewAll(await openSitting(this.#actor()));
  }

  async proposal(id: string): Promise<Proposal> {
    const sitting = await openSitting(this.#actor());
    return this.#agenda.view(sitting, await this.#agenda.read(sitting, parseId('a proposal', id)));
  }

  async propose(change: Change, options: WriteOptions): Promise<Proposal & Repeatable> {
    const actor = this.#actor();
    const intent = change.kind === 'file' ? [change.name, hex.encode(sha256(change.contents))] : change;
    const purpose = { intent: ['propose', intent], what: () => 'a proposal to the committee' };
    return actor.journal.run(purpose, options, async (wish) => {
      if (!wish.repeated) {
        const { committee } = await openSitting(actor);
        await wish.write(actions.propose, await requestFor(actor, committee, change, wish).catch(rethrow));
      }
      const proposal = await this.#act(hex.encode(proposalId(wish)), async (sitting, dossier) => {
        if (closedState(sitting, dossier)) return;
        const { yourTurn } = await standingOf(sitting, dossier);
        if (yourTurn === 'join' || (yourTurn === 'approve' && (await presentShare(sitting))))
          await agree(sitting, dossier);
      });
      return { ...proposal, repeated: wish.repeated };
    });
  }

  approve(id: string, fingerprint: string | undefined): Promise<Proposal> {
    return this.#act(id, (sitting, dossier) => agree(sitting, dossier, fingerprint));
  }

  decline(id: string): Promise<Proposal> {
    return this.#act(id, async (sitting, dossier) => {
      // Declining a seat ends the proposal, whatever she has signed.
      if (seatOf(dossier, sitting.actor.account) < 0) {
        for (const signing of unfinished(dossier)) await withhold({ sitting, dossier, signing });
      }
      await sitting.actor.enclave.write(actions.declineProposal, { id: dossier.proposal.id });
    });
  }

  withdraw(id: string): Promise<Proposal> {
    return this.#act(id, ({ actor }, { proposal }) =>
      actor.enclave.write(actions.withdrawProposal, { id: proposal.id }),
    );
  }

  goOnWithout(id: string, accounts: string[]): Promise<Proposal> {
    const isNamed = (account: string): boolean => accounts.map(digitsOf).includes(digitsOf(account));
    return this.#act(id, async (sitting, dossier) => {
      const absent = Object.keys(dossier.names).filter(isNamed);
      const stalled = new Set(
        absent.flatMap((account) => stalledBy(dossier, sitting.actor.account, account)),
      );
      if (stalled.size === 0) {
        throw new RainforestError(
          'CONFLICT',
          'You can go on only without a signer, only while enough others are left, and only once.',
        );
      }
      for (const signing of stalled) {
        const excluded = signing.accounts.reduce(
          (set, account, member) => (isNamed(account) ? set | (1 << member) : set),
          0,
        );
        await restart({ sitting, dossier, signing }, excluded);
      }
    });
  }

  async advance(): Promise<Proposal[]> {
    const actor = this.#actor();
    const sitting = await alone(actor.store, async () => {
      const before = await openSitting(actor);
      await keepPresentShare(before);
      const open = (await this.#agenda.list(before)).filter((dossier) => !closedState(before, dossier));
      for (const dossier of open.reverse()) await this.#agenda.drive(before, dossier);
      return this.#finish(open.length > 0 ? await openSitting(actor) : before);
    });
    return this.#viewAll(sitting);
  }

  async file(id: string): Promise<Uint8Array> {
    const sitting = await openSitting(this.#actor());
    const { change, disclosed } = await this.#agenda.read(sitting, parseId('a proposal', id));
    if (change.case === 'file' && disclosed) return fetchFile(sitting.attachments, disclosed);
    throw new RainforestError('NOT_FOUND', 'That proposal holds no file that you can open.');
  }

  /** Runs a decision, and then the steps that follow from it. */
  async #act(id: string, act: Act): Promise<Proposal> {
    const [actor, bytes] = [this.#actor(), parseId('a proposal', id)];
    return alone(actor.store, async () => {
      const sitting = await openSitting(actor);
      await keepPresentShare(sitting);
      await act(sitting, await this.#agenda.read(sitting, bytes)).catch(rethrow);
      await this.#agenda.drive(sitting, await this.#agenda.read(sitting, bytes));
      const after = await this.#finish(await openSitting(actor));
      return this.#agenda.view(after, await this.#agenda.read(after, bytes));
    });
  }

  async #finish(sitting: Sitting): Promise<Sitting> {
    await tidy(sitting);
    await this.#follower.follow(sitting.actor, sitting.proposals);
    return sitting;
  }

  async #viewAll(sitting: Sitting): Promise<Proposal[]> {
    const views: Proposal[] = [];
    for (const dossier of await this.#agenda.list(sitting)) {
      views.push(await this.#agenda.view(sitting, dossier));
    }
    return views;
  }
}
