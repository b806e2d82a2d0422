#include "proof_protocol.h"

// Written once, by proof_engine_init. A statement uses the first m columns of A1.
static Spectrum a1[PROOF_ROWS][PROOF_MAX_M], a2[PROOF_ROWS][PROOF_SENT], b[PROOF_MESSAGES + 1][PROOF_SENT];

static void expand_row(Spectrum *out, const char *matrix, size_t row, size_t columns) {
  for (size_t column = 0; column < columns; column++) {
    RingPoly entry;
    proof_sample_entry(&entry, matrix, row, column);
    proof_ring_transform(&out[column], &entry);
  }
}

void proof_engine_init(void) {
  proof_ring_init();
  proof_sample_init();
  for (size_t row = 0; row < PROOF_ROWS; row++) {
    expand_row(a1[row], "A1", row, PROOF_MAX_M);
    expand_row(a2[row], "A2", row, PROOF_SENT);
  }
  for (size_t row = 0; row <= PROOF_MESSAGES; row++) expand_row(b[row], "B", row, PROOF_SENT);
}

void proof_apply_a(RingPoly out[PROOF_ROWS], const Spectrum *x, size_t m) {
  RingSum sum = {0};
  for (size_t row = 0; row < PROOF_ROWS; row++) {
    proof_ring_accumulate(&sum, a1[row], x, m);
    proof_ring_accumulate(&sum, a2[row], x + m, PROOF_SENT);
    proof_ring_finish(&out[row], &sum);
  }
}

void proof_apply_b(RingPoly out[PROOF_MESSAGES + 1], const Spectrum x[PROOF_SENT]) {
  for (size_t row = 0; row <= PROOF_MESSAGES; row++) proof_ring_dot(&out[row], b[row], x, PROOF_SENT);
}

static uint64_t midpoint(uint64_t high, unsigned dropped) {
  return zq_reduce((2 * high + 1) << (dropped - 1));
}

void proof_t_middle(RingPoly *out, const RingPoly *t_high) {
  for (size_t k = 0; k < PROOF_DEGREE; k++) out->at[k] = midpoint(t_high->at[k], PROOF_DROP_T);
}

// The format's limit on a hint keeps each term below 2^53, and so the sum below 2^63.
int64_t proof_residual(const RingPoly w_high[PROOF_ROWS], const RingPoly rough[PROOF_ROWS]) {
  int64_t total = 0;
  for (size_t row = 0; row < PROOF_ROWS; row++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) {
      int64_t error = zq_centre(zq_subtract(midpoint(w_high[row].at[k], PROOF_DROP_W), rough[row].at[k]));
      total += error * error;
    }
  }
  return total;
}

ProofRule proof_check_h(const Proof *proof) {
  PROOF_REQUIRE(proof->h[0].at[0] == 0, PROOF_RULE_H0_0);
  PROOF_REQUIRE(proof->h[0].at[64] == 0, PROOF_RULE_H0_64);
  PROOF_REQUIRE(proof->h[1].at[0] == 0, PROOF_RULE_H1_0);
  PROOF_REQUIRE(proof->h[1].at[64] == 0, PROOF_RULE_H1_64);
  return PROOF_OK;
}

void proof_statement_start(shake256 *xof, const ProofStatement *statement) {
  proof_xof_start(xof, "statement");
  proof_xof_u32(xof, statement->kind);
  proof_xof_u32(xof, statement->m);
}

void proof_round1(Transcript *transcript, const ProofStatement *statement, const Proof *proof) {
  shake256 xof;
  proof_xof_keyed(&xof, "round1", statement->digest);
  proof_xof_polys(&xof, proof->t_high, PROOF_ROWS, PROOF_Q_BITS - PROOF_DROP_T);
  proof_xof_polys(&xof, proof->t_b, PROOF_MESSAGES, PROOF_Q_BITS);
  proof_xof_output(transcript->d1, PROOF_HASH_BYTES, &xof);
}

void proof_round2(Transcript *transcript, const Proof *proof) {
  RingPoly zp[2] = {0};
  for (size_t i = 0; i < 2; i++) poly_add_short(&zp[i], &proof->zp[i]);
  shake256 xof;
  proof_xof_keyed(&xof, "round2", transcript->d1);
  proof_xof_polys(&xof, zp, 2, PROOF_Q_BITS);
  proof_xof_output(transcript->d2, PROOF_HASH_BYTES, &xof);
}

void proof_round3(Transcript *transcript, const Proof *proof) {
  shake256 xof;
  proof_xof_keyed(&xof, "round3", transcript->d2);
  proof_xof_polys(&xof, proof->h, 2, PROOF_Q_BITS);
  proof_xof_output(transcript->d3, PROOF_HASH_BYTES, &xof);

  proof_xof_keyed(&xof, "mu", transcript->d3);
  shake256_finish(&xof);
  for (size_t i = 0; i < 2; i++) {
    RingPoly mu;
    proof_sample_uniform(mu.at, PROOF_DEGREE, &xof);
    proof_ring_transform(&transcript->mu[i], &mu);
  }
}

void proof_round4(uint8_t seed[PROOF_HASH_BYTES], const Transcript *transcript, const RingPoly *t_g,
                  const RingPoly w_high[PROOF_ROWS], const RingPoly *v) {
  shake256 xof;
  proof_xof_keyed(&xof, "round4", transcript->d3);
  proof_xof_polys(&xof, t_g, 1, PROOF_Q_BITS);
  proof_xof_polys(&xof, w_high, PROOF_ROWS, PROOF_W_HIGH_BITS);
  proof_xof_polys(&xof, v, 1, PROOF_Q_BITS);
  proof_xof_output(seed, PROOF_HASH_BYTES, &xof);
}

void proof_mix(RingPoly *out, const Transcript *transcript, const RingPoly pair[2]) {
  Spectrum spectra[2];
  for (size_t i = 0; i < 2; i++) proof_ring_transform(&spectra[i], &pair[i]);
  proof_ring_dot(out, transcript->mu, spectra, 2);
  wipe(spectra, sizeof spectra);
}
