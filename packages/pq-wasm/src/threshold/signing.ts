// One member's steps of signing. Her record of an approval holds the seed of at most one run, and only moves
// forward: two responses from one seed would reveal her secret. `now` is in Unix seconds.
import { withRandomness } from '../core.ts';
import { withSecret } from './arithmetic.ts';
import { copy, EMPTY, same } from './bytes.ts';
import { bodiesOf, broadcast, KINDS } from './envelopes.ts';
import { refuse } from './errors.ts';
import { type CommitteeKey, decodeKey } from './key.ts';
import type { Primitives } from './primitives.ts';
import { checkReceipt, type Receipt } from './receipts.ts';
import { APPROVAL, type Approval, SHARE, type Step } from './records.ts';
import { type Attempt, attemptTerms, type SigningRequest, startOf, type Terms, termsOf } from './requests.ts';
import { has, membersOf } from './sets.ts';
import { commitment, readS1, readS2 } from './signing-rounds.ts';

/** A member's two records, and the time. */
export interface Held {
  share: Uint8Array;
  record: Uint8Array;
  now: number;
}

interface Signer {
  key: CommitteeKey;
  member: number;
  identitySecret: Uint8Array;
  shares: Uint8Array[];
}

type Wires = readonly Uint8Array[];

const LONGEST_APPROVAL_SECONDS = 7 * 24 * 3600;
const PHASES = ['closed', 'committed', 'revealed', 'responded'] as const;
const NO_LINE_UP = { signers: 0, view: EMPTY, commitments: [] };

function signerOf(use: Primitives, share: Uint8Array): Signer {
  const decoded = SHARE.decode(share);
  return { ...decoded, key: decodeKey(use, copy(decoded.key)) };
}

export const keyOfShare = (use: Primitives, share: Uint8Array): CommitteeKey => signerOf(use, share).key;

function commit(use: Primitives, signer: Signer, terms: Terms, answered: number, entropy?: Uint8Array): Step {
  const { key, member, identitySecret } = signer;
  if (has(terms.excluded, member)) refuse('REQUEST', 'The run excludes this member.');
  const start = startOf(use, key, terms);
  const drawn = withRandomness(entropy, (random) => use.hash64('seed', random, identitySecret, start.run));
  return withSecret(drawn, (seed) => {
    const body = commitment(use, start.run, member, use.arithmetic.reveal(key.material, seed));
    const send = [broadcast(use, signer, start, KINDS.S1, body)];
    const record = APPROVAL.encode({
      ...terms,
      ...NO_LINE_UP,
      keyId: key.id,
      member,
      answered,
      seed,
      broadcasts: send,
    });
    return { record, send };
  });
}

/**
 * S1, which is her consent. Call it only if she has no record for the proposal.
 * Pass `entropy` only to reproduce a known answer.
 */
export function approve(
  use: Primitives,
  { share, now }: Omit<Held, 'record'>,
  request: SigningRequest,
  entropy?: Uint8Array,
): Step {
  const left = request.deadline - now;
  if (!(left >= 0 && left <= LONGEST_APPROVAL_SECONDS))
    refuse('REQUEST', 'A deadline lies within the next 7 days.');
  const signer = signerOf(use, share);
  return commit(use, signer, termsOf(use, signer.key, request), 0, entropy);
}

/** Ends her consent and erases the seed. It cannot take back a response. */
export function closeApproval(record: Uint8Array): Step {
  return {
    record: APPROVAL.encode({ ...APPROVAL.decode(record), ...NO_LINE_UP, seed: EMPTY, broadcasts: [] }),
    send: [],
  };
}

/** Takes a step with an open approval. One that is closed or past its deadline sends nothing. */
function whileOpen(use: Primitives, held: Held, step: (signer: Signer, approval: Approval) => Step): Step {
  const [signer, approval] = [signerOf(use, held.share), APPROVAL.decode(held.record)];
  if (!same(approval.keyId, signer.key.id) || approval.member !== signer.member) {
    refuse('WRONG_KEY', 'The approval belongs to another share.');
  }
  const isOpen = approval.broadcasts.length > 0 && held.now <= approval.deadline;
  return isOpen ? step(signer, approval) : closeApproval(held.record);
}

const again = (approval: Approval, sent: Uint8Array): Step => ({
  record: APPROVAL.encode(approval),
  send: [copy(sent)],
});

function onward(approval: Approval, changes: Partial<Approval>, wire: Uint8Array): Step {
  return {
    record: APPROVAL.encode({ ...approval, ...changes, broadcasts: [...approval.broadcasts, wire] }),
    send: [wire],
  };
}

/** S1 of a later run, under the consent that she has given. The present run's seed is erased. */
export const rejoin = (use: Primitives, held: Held, attempt: Attempt): Step =>
  whileOpen(use, held, (signer, approval) => {
    const { counter, excluded } = attemptTerms(signer.key, attempt);
    const [sent] = approval.broadcasts;
    if (sent && counter === approval.counter && excluded === approval.excluded) return again(approval, sent);
    if (counter <= approval.counter)
      refuse('PHASE', `This device has already joined run ${approval.counter}.`);
    return commit(
      use,
      signer,
      { mu: approval.mu, deadline: approval.deadline, counter, excluded },
      approval.answered,
    );
  });

/** S2. `s1` is the line-up that the ledger pinned. */
export const reveal = (use: Primitives, held: Held, s1: Wires, receipt: Receipt): Step =>
  whileOpen(use, held, (signer, approval) => {
    const [own, sent] = approval.broadcasts;
    if (sent) return again(approval, sent);
    const round = readS1(use, signer.key, approval, s1, own);
    checkReceipt(use, round.roster, round, receipt);
    const body = use.arithmetic.reveal(signer.key.material, approval.seed);
    const lineUp = { signers: round.signers, view: round.view, commitments: bodiesOf(round) };
    return onward(approval, lineUp, broadcast(use, signer, round, KINDS.S2, body));
  });

/** S3. From here on, she must assume that the signature exists. */
export const respond = (use: Primitives, held: Held, s2: Wires): Step =>
  whileOpen(use, held, (signer, approval) => {
    const [, own, sent] = approval.broadcasts;
    if (sent) return again(approval, sent);
    if (!own) refuse('PHASE', 'This device has not sent round S2 yet.');
    const { signers, view, commitments, mu, seed, answered } = approval;
    const round = readS2(use, { ...startOf(use, signer.key, approval), signers, view, commitments }, s2);
    const revealed = { key: signer.key.material, signers, mu, reveals: bodiesOf(round) };
    const body = use.arithmetic.respond(revealed, signer.member, signer.shares, seed);
    return onward(
      approval,
      { seed: EMPTY, answered: answered + 1 },
      broadcast(use, signer, round, KINDS.S3, body),
    );
  });

export interface ApprovalProgress extends Attempt {
  phase: (typeof PHASES)[number];
  deadline: number;
  /** Whether she has responded in any run, so that the signature may exist whatever she does next. */
  hasAnswered: boolean;
  /** The present run's envelopes, to send again after a restart. */
  sent: Uint8Array[];
}

export function approvalProgress(record: Uint8Array): ApprovalProgress {
  const { broadcasts, deadline, counter, excluded, answered } = APPROVAL.decode(record);
  const phase = PHASES[broadcasts.length] ?? refuse('FORMAT', 'The record of an approval is malformed.');
  return {
    phase,
    deadline,
    counter,
    excluded: membersOf(excluded),
    hasAnswered: answered > 0,
    sent: broadcasts.map(copy),
  };
}
