// The prover's two loops.
#include "proof_prover.h"

static bool project(Prover *prover) {
  const ShortPoly *zp = prover->proof.zp;
  for (size_t attempt = 0; attempt < PROOF_MAX_TRIES; attempt++) {
    proof_prover_draw_noise(prover, attempt);
    proof_prover_commit(prover);
    if (!proof_prover_keeps_projection(prover, attempt)) continue;
    if (short_inner_product(zp, zp, 2) <= PROOF_BOUND_ZP) return true;
  }
  return false;
}

static bool respond(uint8_t *out, Prover *prover) {
  const Proof *proof = &prover->proof;
  const size_t m = prover->statement->m;
  for (size_t attempt = 0; attempt < PROOF_MAX_TRIES; attempt++) {
    proof_prover_draw_masks(prover, attempt);
    proof_prover_commit_masks(prover);
    proof_prover_challenge(prover);
    if (!proof_prover_keeps_response(prover, attempt)) continue;
    proof_prover_hint(prover);
    if (short_inner_product(proof->z, proof->z, m + PROOF_SENT) > PROOF_BOUND_Z(m)) continue;
    if (proof_residual(prover->w_high, prover->rough) > PROOF_BOUND_RESIDUAL) continue;
    if (proof_encode(out, proof, prover->statement->kind, m)) return true;
  }
  zero_bytes(out, PROOF_BYTES(m));
  return false;
}

ProofRule proof_prove(uint8_t *out, const ProofStatement *statement, const uint8_t *witness,
                      const uint8_t randomness[PROOF_SEED_BYTES], void *workspace) {
  Prover *prover = workspace;
  zero_bytes(out, PROOF_BYTES(statement->m));
  proof_prover_start(prover, statement, witness, randomness);
  if (!project(prover)) return PROOF_RULE_TRIES;
  proof_prover_fold(prover);
  // A witness that breaks any equation shows in h, but with probability q^-4, so no kind needs a check of its
  // own.
  PROOF_REQUIRE(proof_check_h(&prover->proof) == PROOF_OK, PROOF_RULE_WITNESS);
  proof_round3(&prover->transcript, &prover->proof);
  return respond(out, prover) ? PROOF_OK : PROOF_RULE_TRIES;
}
