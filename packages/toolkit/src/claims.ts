import { sha256 } from '@noble/hashes/sha2.js';
import { isFalse, joinClaim, loadClaims, splitClaim, type Statement } from '@rainforest/pq-wasm/claim';
import { CoreError } from '@rainforest/pq-wasm/core';
import { utf8 } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import { badInput, checkBytes, checkObject, checkWhole } from './checks.ts';
import { type LweStatement, type LweWitness, readLwe } from './lwe.ts';
import { type R1csStatement, type R1csWitness, readR1cs } from './r1cs.ts';
import type { CheckedStatement } from './statement.ts';

const MAX_LABEL_BYTES = 255;

export interface Claim {
  /** The statement and its proof, in one string of bytes. Signed, it is the `msg` of `putVerificationResult`. */
  claim: Uint8Array;
  /** The statement's hash. */
  statement: Uint8Array;
}

export interface ClaimVerdict {
  valid: boolean;
  /** The hash of what is claimed. Compare it with `hashStatement` of the statement that you expect. */
  statement: Uint8Array;
}

function read(json: unknown): CheckedStatement & { statement: Statement } {
  const fields = checkObject('statement', json);
  const [kind, label] = [fields.get('kind'), fields.get('label')];
  if (kind !== 'lwe' && kind !== 'r1cs') throw badInput('statement.kind', 'must be "lwe" or "r1cs"');
  if (typeof label !== 'string' || utf8(label).length > MAX_LABEL_BYTES) {
    throw badInput('statement.label', `must be text of at most ${MAX_LABEL_BYTES} bytes`);
  }
  const modulus = checkWhole('statement.modulus', fields.get('modulus'), 2, 2 ** 32 - 1);
  const checked = kind === 'lwe' ? readLwe(json, modulus) : readR1cs(json, modulus);
  const encoded = new Uint8Array(Uint32Array.from(checked.words).buffer);
  return { ...checked, statement: { kind, label: utf8(label), encoded } };
}

const hashOf = (statement: Statement): Uint8Array => sha256(joinClaim(statement));

function refusal(field: string, error: unknown): unknown {
  if (!(error instanceof CoreError)) return error;
  const code = error.code === 'size' ? 'TOO_LARGE' : 'BAD_INPUT';
  return new RainforestError(code, `\`${field}\` breaks the rule "${error.code}". ${error.message}`, {
    cause: error,
  });
}

/** A view of the claim. */
export const proofIn = (claim: Uint8Array): Uint8Array => splitClaim(claim).proof;

export function hashStatement(statement: LweStatement | R1csStatement): Uint8Array {
  return hashOf(read(statement).statement);
}

/** Proves that a witness to the statement is known, and shows nothing else of it. */
export async function prove(
  statement: LweStatement | R1csStatement,
  witness: LweWitness | R1csWitness,
): Promise<Claim> {
  const checked = read(statement);
  const values = checked.readWitness(witness);
  const claims = await loadClaims();
  const words = Uint32Array.from(values);
  try {
    const proof = claims.prove(checked.statement, words);
    return { claim: joinClaim(checked.statement, proof), statement: hashOf(checked.statement) };
  } catch (error) {
    if (!(error instanceof CoreError && error.code === 'witness')) throw refusal('statement', error);
    throw badInput(
      'witness',
      `does not satisfy \`${checked.firstFailure(values)}\`, so there is nothing true to prove`,
    );
  } finally {
    words.fill(0);
  }
}

/** A malformed claim is refused. One that is well-formed but false is not valid. */
export async function verifyClaim(claim: Uint8Array): Promise<ClaimVerdict> {
  checkBytes('claim', claim);
  const claims = await loadClaims();
  let valid = true;
  try {
    const { statement, proof } = splitClaim(claim);
    claims.verify(statement, proof);
  } catch (error) {
    if (!isFalse(error)) throw refusal('claim', error);
    valid = false;
  }
  return { valid, statement: hashOf(splitClaim(claim).statement) };
}
