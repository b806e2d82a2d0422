// Threshold ML-DSA, as docs/specifications/threshold.md specifies it. Nothing here stores, sends or reads a clock: a member's
// step takes her record and a round of envelopes, and returns her next record and what to send once it is stored.
import { auditRun } from './threshold/audit.ts';
import { readKey } from './threshold/key.ts';
import { keyPin, replayKey } from './threshold/keygen-rounds.ts';
import { commitImages, finishKey, revealCoin, revealImages, startKey } from './threshold/keygen.ts';
import { loadPrimitives, type Primitives } from './threshold/primitives.ts';
import { fileRepresentative, verify, verifyRepresented } from './threshold/requests.ts';
import { enrol, enrolledAs, makeRoster, readRoster } from './threshold/roster.ts';
import { combine, signingPin } from './threshold/signing-rounds.ts';
import { approve, keyOfShare, rejoin, respond, reveal } from './threshold/signing.ts';

export { CoreError } from './core.ts';
export type { Post } from './threshold/audit.ts';
export { type Envelope, EVERYONE, KINDS, parseEnvelope } from './threshold/envelopes.ts';
export { Misbehaviour } from './threshold/errors.ts';
export { type CommitteeKey, handoverMessage } from './threshold/key.ts';
export type { KeyTranscript } from './threshold/keygen-rounds.ts';
export { type Invitation, keyProgress } from './threshold/keygen.ts';
export { type Pin, type Receipt, receiptMessage, type Witnesses } from './threshold/receipts.ts';
export type { Step } from './threshold/records.ts';
export {
  type Attempt,
  type Proposal,
  RUNS_PER_APPROVAL,
  type SigningRequest,
  type Terms,
} from './threshold/requests.ts';
export type { Member, Roster } from './threshold/roster.ts';
export type { SigningTranscript } from './threshold/signing-rounds.ts';
export { approvalProgress, closeApproval, type Held } from './threshold/signing.ts';

function bind(primitives: Primitives) {
  const bound =
    <Rest extends unknown[], Result>(call: (use: Primitives, ...rest: Rest) => Result) =>
    (...rest: Rest): Result =>
      call(primitives, ...rest);

  return {
    enrol: bound(enrol),
    enrolledAs,
    makeRoster: bound(makeRoster),
    readRoster: bound(readRoster),

    startKey: bound(startKey),
    revealCoin: bound(revealCoin),
    commitImages: bound(commitImages),
    revealImages: bound(revealImages),
    finishKey: bound(finishKey),
    keyPin: bound(keyPin),
    replayKey: bound(replayKey),
    readKey: bound(readKey),
    keyOfShare: bound(keyOfShare),

    fileRepresentative: bound(fileRepresentative),
    approve: bound(approve),
    rejoin: bound(rejoin),
    reveal: bound(reveal),
    respond: bound(respond),
    signingPin: bound(signingPin),
    combine: bound(combine),
    auditRun: bound(auditRun),
    verify: bound(verify),
    verifyRepresented,
  };
}

/** A refusal is a CoreError and changes nothing. One that names a member is a Misbehaviour. */
export type Threshold = ReturnType<typeof bind>;

let loaded: Promise<Threshold> | undefined;

/** Compiles the WebAssembly modules on first use. */
export function loadThreshold(): Promise<Threshold> {
  return (loaded ??= import('../dist/threshold.js').then(async (module) =>
    bind(await loadPrimitives(module.default)),
  ));
}
