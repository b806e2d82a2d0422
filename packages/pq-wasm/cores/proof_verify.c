// docs/specifications/proofs.md, "Verifier".
#include "proof_fold.h"

typedef struct {
  Proof proof;
  Transcript transcript;
  Projection r;
  Fold fold;
  Spectrum c, z[PROOF_MAX_M + PROOF_SENT];
  RingPoly rough[PROOF_ROWS], w_high[PROOF_ROWS];
} Verifier;

size_t proof_verifier_size(void) { return sizeof(Verifier); }

static void recover_w_high(Verifier *verifier, size_t m) {
  const Proof *proof = &verifier->proof;
  ShortPoly c;
  proof_sample_challenge(&c, proof->seed);
  proof_ring_transform_short(&verifier->c, &c, 1);
  proof_ring_transform_short(verifier->z, proof->z, m + PROOF_SENT);
  proof_apply_a(verifier->rough, verifier->z, m);
  for (size_t row = 0; row < PROOF_ROWS; row++) {
    RingPoly t;
    proof_t_middle(&t, &proof->t_high[row]);
    proof_ring_scale(&t, &verifier->c);
    poly_subtract(&verifier->rough[row], &t);
    for (size_t k = 0; k < PROOF_DEGREE; k++) {
      uint64_t high = (verifier->rough[row].at[k] >> PROOF_DROP_W) + (uint64_t)proof->hint[row].at[k];
      verifier->w_high[row].at[k] = high % (1u << PROOF_W_HIGH_BITS);
    }
  }
}

// v = F(z1, c t_B - B' z2, c) - (c t_G - b z2), with F by Horner's rule in c.
static void recover_v(RingPoly *v, const Verifier *verifier, size_t m) {
  const Proof *proof = &verifier->proof;
  RingPoly opened[PROOF_MESSAGES + 1], pair[2] = {0};
  proof_apply_b(opened, verifier->z + m);
  for (size_t i = 0; i <= PROOF_MESSAGES; i++) {
    RingPoly t = i < PROOF_MESSAGES ? proof->t_b[i] : proof->t_g;
    proof_ring_scale(&t, &verifier->c);
    poly_subtract(&t, &opened[i]);
    opened[i] = t;
  }
  proof_add_constant(pair, &verifier->fold);
  for (size_t i = 0; i < 2; i++) {
    poly_subtract(&pair[i], &proof->h[i]);
    proof_ring_scale(&pair[i], &verifier->c);
  }
  proof_add_linear(pair, &verifier->fold, verifier->z, opened);
  for (size_t i = 0; i < 2; i++) proof_ring_scale(&pair[i], &verifier->c);
  proof_add_quadratic(pair, &verifier->fold, verifier->z);
  proof_mix(v, &verifier->transcript, pair);
  poly_subtract(v, &opened[PROOF_MESSAGES]);
}

ProofRule proof_verify(const ProofStatement *statement, const uint8_t *bytes, size_t size, void *workspace) {
  Verifier *verifier = workspace;
  Proof *proof = &verifier->proof;
  Transcript *transcript = &verifier->transcript;
  const size_t m = statement->m;

  ProofRule rule = proof_decode(proof, bytes, size, statement->kind, m);
  if (rule != PROOF_OK) return rule;
  // The format's limit on a run keeps both sums below 2^58.
  PROOF_REQUIRE(short_inner_product(proof->zp, proof->zp, 2) <= PROOF_BOUND_ZP, PROOF_RULE_NORM_ZP);
  PROOF_REQUIRE(short_inner_product(proof->z, proof->z, m + PROOF_SENT) <= PROOF_BOUND_Z(m),
                PROOF_RULE_NORM_Z);
  rule = proof_check_h(proof);
  if (rule != PROOF_OK) return rule;
  recover_w_high(verifier, m);
  PROOF_REQUIRE(proof_residual(verifier->w_high, verifier->rough) <= PROOF_BOUND_RESIDUAL,
                PROOF_RULE_RESIDUAL);

  proof_round1(transcript, statement, proof);
  proof_round2(transcript, proof);
  proof_round3(transcript, proof);
  proof_projection_expand(&verifier->r, transcript->d1, m);
  proof_fold(&verifier->fold, statement, &verifier->r, proof->zp, transcript->d2);
  RingPoly v;
  uint8_t seed[PROOF_HASH_BYTES];
  recover_v(&v, verifier, m);
  proof_round4(seed, transcript, &proof->t_g, verifier->w_high, &v);
  PROOF_REQUIRE(same_bytes(seed, proof->seed, sizeof seed), PROOF_RULE_HASH);
  return PROOF_OK;
}
