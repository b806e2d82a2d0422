#include "proof_prover.h"

enum {
  NOISE = PROOF_SENT + PROOF_ROWS,
  PROJECTION_STRETCH = 337,  // |R s|^2 <= 337 |s|^2, but with probability 2^-128
};

size_t proof_prover_size(void) { return sizeof(Prover); }

static void start_stream(shake256 *xof, const Prover *prover, const char *label, size_t attempt) {
  proof_xof_keyed(xof, label, prover->key);
  proof_xof_u32(xof, attempt);
}

static shake256 *open_stream(Prover *prover, const char *label, size_t attempt) {
  start_stream(prover->xofs, prover, label, attempt);
  shake256_finish(prover->xofs);
  return prover->xofs;
}

static uint64_t draw_word(Prover *prover, const char *label, size_t attempt) {
  uint64_t word;
  shake256_squeeze(open_stream(prover, label, attempt), &word, sizeof word);
  return word;
}

// (product + error) >> dropped.
static void commit_high(RingPoly high[PROOF_ROWS], const RingPoly product[PROOF_ROWS], const ShortPoly *error,
                        unsigned dropped) {
  for (size_t row = 0; row < PROOF_ROWS; row++) {
    high[row] = product[row];
    poly_add_short(&high[row], &error[row]);
    for (size_t k = 0; k < PROOF_DEGREE; k++) high[row].at[k] >>= dropped;
  }
}

static void short_add(ShortPoly *to, const ShortPoly *x, size_t count) {
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) to[i].at[k] += x[i].at[k];
  }
}

// c times each secret, whose coefficients are at most 1 in size: the products fit 16-bit lanes.
static void multiply_secrets(ShortPoly *out, const ShortPoly *c, const ShortPoly *secrets, size_t count) {
  enum { LANES = 8, VECTORS = 8 };
  int16_t wrapped[2 * PROOF_DEGREE];  // X^i c starts at index 128 - i
  for (size_t k = 0; k < PROOF_DEGREE; k++) {
    wrapped[k] = (int16_t)-c->at[k];
    wrapped[PROOF_DEGREE + k] = (int16_t)c->at[k];
  }
  i16x8 sums[VECTORS];
  for (size_t poly = 0; poly < count; poly++) {
    for (size_t first = 0; first < PROOF_DEGREE; first += LANES * VECTORS) {
      UNROLL for (size_t v = 0; v < VECTORS; v++) sums[v] = (i16x8){0};
      for (size_t i = 0; i < PROOF_DEGREE; i++) {
        const int16_t coefficient = (int16_t)secrets[poly].at[i];
        UNROLL for (size_t v = 0; v < VECTORS; v++) {
          i16x8 rotated;
          copy_bytes(&rotated, &wrapped[PROOF_DEGREE - i + first + LANES * v], sizeof rotated);
          sums[v] += rotated * coefficient;
        }
      }
      UNROLL for (size_t k = 0; k < LANES * VECTORS; k++) out[poly].at[first + k] =
          sums[k / LANES][k % LANES];
    }
  }
}

void proof_prover_start(Prover *prover, const ProofStatement *statement, const uint8_t *witness,
                        const uint8_t randomness[PROOF_SEED_BYTES]) {
  const size_t bits = PROOF_DEGREE * statement->m;
  prover->statement = statement;
  prover->witness = witness;
  for (size_t k = 0; k < bits; k++) {
    prover->secrets[k / PROOF_DEGREE].at[k % PROOF_DEGREE] = witness[k / 8] >> k % 8 & 1;
  }
  proof_xof_keyed(prover->xofs, "prover", randomness);
  proof_xof_bytes(prover->xofs, statement->digest, PROOF_HASH_BYTES);
  proof_xof_bytes(prover->xofs, witness, bits / 8);
  proof_xof_output(prover->key, PROOF_HASH_BYTES, prover->xofs);
}

void proof_prover_draw_noise(Prover *prover, size_t attempt) {
  ShortPoly *noise = prover->secrets + prover->statement->m;
  shake256 *xof = open_stream(prover, "noise", attempt);
  for (size_t i = 0; i < NOISE; i++) proof_sample_small(noise[i].at, PROOF_DEGREE, 1, xof);

  for (size_t lane = 0; lane < 2; lane++) start_stream(&prover->xofs[lane], prover, "yp", attempt);
  proof_sample_gaussians(prover->yp, 2, PROOF_LOG_SIGMA_P, prover->xofs);

  xof = open_stream(prover, "g", attempt);
  for (RingPoly *g = &prover->messages[2]; g < prover->messages + PROOF_MESSAGES; g++) {
    proof_sample_uniform(g->at, PROOF_DEGREE, xof);
    g->at[0] = g->at[PROOF_DEGREE / 2] = 0;
  }
}

void proof_prover_commit(Prover *prover) {
  const size_t m = prover->statement->m;
  Proof *proof = &prover->proof;
  proof_ring_transform_short(prover->secret_spectra, prover->secrets, m + PROOF_SENT);
  proof_apply_a(prover->a_s, prover->secret_spectra, m);
  commit_high(proof->t_high, prover->a_s, prover->secrets + m + PROOF_SENT, PROOF_DROP_T);

  zero_bytes(prover->messages, 2 * sizeof(RingPoly));
  for (size_t i = 0; i < 2; i++) poly_add_short(&prover->messages[i], &prover->yp[i]);
  proof_apply_b(prover->b_r, prover->secret_spectra + m);
  for (size_t i = 0; i < PROOF_MESSAGES; i++) {
    proof->t_b[i] = prover->b_r[i];
    poly_add(&proof->t_b[i], &prover->messages[i]);
  }

  proof_round1(&prover->transcript, prover->statement, proof);
  proof_projection_expand(&prover->r, prover->transcript.d1, m);
  proof_projection_apply(prover->projected, &prover->r, prover->witness);
}

bool proof_prover_keeps_projection(Prover *prover, size_t attempt) {
  ShortPoly *zp = prover->proof.zp;
  copy_bytes(zp, prover->yp, sizeof prover->proof.zp);
  short_add(zp, prover->projected, 2);
  return proof_keeps(draw_word(prover, "coin1", attempt), zp, prover->projected, 2,
                     PROJECTION_STRETCH * PROOF_DEGREE * prover->statement->m, PROOF_LOG_SIGMA_P);
}

// Adds U(x, n, 1).
static void add_pair(RingPoly pair[2], const Fold *fold, const Spectrum *x,
                     const RingPoly n[PROOF_MESSAGES]) {
  proof_add_quadratic(pair, fold, x);
  proof_add_linear(pair, fold, x, n);
  proof_add_constant(pair, fold);
}

void proof_prover_fold(Prover *prover) {
  Proof *proof = &prover->proof;
  proof_round2(&prover->transcript, proof);
  proof_fold(&prover->fold, prover->statement, &prover->r, proof->zp, prover->transcript.d2);
  zero_bytes(proof->h, sizeof proof->h);
  add_pair(proof->h, &prover->fold, prover->secret_spectra, prover->messages);
}

void proof_prover_draw_masks(Prover *prover, size_t attempt) {
  for (size_t i = 0; i < prover->statement->m + NOISE; i += 2) {
    for (size_t lane = 0; lane < 2; lane++) {
      start_stream(&prover->xofs[lane], prover, "y", attempt);
      proof_xof_u32(&prover->xofs[lane], i + lane);
    }
    proof_sample_gaussians(&prover->y[i], 1, PROOF_LOG_SIGMA, prover->xofs);
  }
}

void proof_prover_commit_masks(Prover *prover) {
  const size_t m = prover->statement->m;
  proof_ring_transform_short(prover->spectra, prover->y, m + PROOF_SENT);
  proof_apply_a(prover->a_y, prover->spectra, m);
  commit_high(prover->w_high, prover->a_y, prover->y + m + PROOF_SENT, PROOF_DROP_W);
  proof_apply_b(prover->b_y, prover->spectra + m);
}

void proof_prover_challenge(Prover *prover) {
  Proof *proof = &prover->proof;
  struct {
    RingPoly pair[2], n[PROOF_MESSAGES], v;
  } work = {0};

  // G0 = F(y1, -B' y2, 0), in which only the quadratic part is left.
  proof_add_quadratic(work.pair, &prover->fold, prover->spectra);
  proof_mix(&work.v, &prover->transcript, work.pair);

  // G1 = F(y1 + s, n - B' y2, 1) - G0.
  proof_ring_add_spectra(prover->spectra, prover->secret_spectra, prover->statement->m);
  for (size_t i = 0; i < PROOF_MESSAGES; i++) {
    work.n[i] = prover->messages[i];
    poly_subtract(&work.n[i], &prover->b_y[i]);
  }
  zero_bytes(work.pair, sizeof work.pair);
  add_pair(work.pair, &prover->fold, prover->spectra, work.n);
  for (size_t i = 0; i < 2; i++) poly_subtract(&work.pair[i], &proof->h[i]);
  proof_mix(&proof->t_g, &prover->transcript, work.pair);
  poly_subtract(&proof->t_g, &work.v);

  poly_add(&proof->t_g, &prover->b_r[PROOF_MESSAGES]);
  poly_add(&work.v, &prover->b_y[PROOF_MESSAGES]);
  proof_round4(proof->seed, &prover->transcript, &proof->t_g, prover->w_high, &work.v);
  proof_sample_challenge(&prover->c, proof->seed);
  wipe(&work, sizeof work);
}

bool proof_prover_keeps_response(Prover *prover, size_t attempt) {
  const size_t count = prover->statement->m + NOISE;
  multiply_secrets(prover->shift, &prover->c, prover->secrets, count);
  short_add(prover->y, prover->shift, count);
  return proof_keeps(draw_word(prover, "coin2", attempt), prover->y, prover->shift, count,
                     PROOF_ETA * PROOF_ETA * PROOF_DEGREE * count, PROOF_LOG_SIGMA);
}

void proof_prover_hint(Prover *prover) {
  const size_t m = prover->statement->m;
  const uint64_t modulus = 1u << PROOF_W_HIGH_BITS;
  Proof *proof = &prover->proof;
  Spectrum c;
  copy_bytes(proof->z, prover->y, (m + PROOF_SENT) * sizeof *proof->z);
  proof_ring_transform_short(&c, &prover->c, 1);
  for (size_t row = 0; row < PROOF_ROWS; row++) {
    // w' = A y + c (A (s, r) - mid(t_high)), which spares a product with A.
    RingPoly *rough = &prover->rough[row], middle;
    proof_t_middle(&middle, &proof->t_high[row]);
    *rough = prover->a_s[row];
    poly_subtract(rough, &middle);
    proof_ring_scale(rough, &c);
    poly_add(rough, &prover->a_y[row]);
    for (size_t k = 0; k < PROOF_DEGREE; k++) {
      uint64_t gap = prover->w_high[row].at[k] - (rough->at[k] >> PROOF_DROP_W);
      proof->hint[row].at[k] = (int32_t)((gap + modulus / 2) % modulus) - (int32_t)(modulus / 2);
    }
  }
}
