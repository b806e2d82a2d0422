#include "proof_fold.h"

static uint64_t inner_product(const RingPoly rho[2], const ShortPoly zp[2]) {
  uint64_t total = 0;
  for (size_t i = 0; i < 2; i++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) total += zq_multiply(rho[i].at[k], zq_from_signed(zp[i].at[k]));
  }
  return zq_reduce(total);
}

void proof_fold(Fold *fold, const ProofStatement *statement, const Projection *r, const ShortPoly zp[2],
                const uint8_t d2[PROOF_HASH_BYTES]) {
  RingPoly *rho = fold->scratch.rho;
  shake256 weights[PROOF_FOLDS];
  fold->m = statement->m;
  for (size_t j = 0; j < PROOF_FOLDS; j++) {
    proof_xof_keyed(&weights[j], "fold", d2);
    proof_xof_u32(&weights[j], j);
    shake256_finish(&weights[j]);
    proof_sample_uniform(&fold->beta[j], 1, &weights[j]);
    for (size_t i = 2 * j; i < 2 * j + 2; i++) {
      proof_sample_uniform(rho[i].at, PROOF_DEGREE, &weights[j]);
      proof_ring_transform(&fold->rho[i], &rho[i]);
    }
  }
  FoldLanes *columns = fold->scratch.transposed.columns, constant = {0};
  PICK(proof_projection_transpose)(&fold->scratch.transposed, r, rho);
  statement->combine(columns, &constant, statement, weights);
  for (size_t j = 0; j < PROOF_FOLDS; j++) {
    fold->kappa[j] = zq_subtract(zq_reduce(constant.at[j]), inner_product(&rho[2 * j], zp));
  }
  for (size_t i = 0; i < fold->m; i++, columns += PROOF_DEGREE) {
    for (size_t j = 0; j < PROOF_FOLDS; j++) {
      const uint64_t minus_beta = PROOF_Q - fold->beta[j];
      RingPoly ell;
      for (size_t k = 0; k < PROOF_DEGREE; k++) ell.at[k] = zq_reduce(columns[k].at[j] + minus_beta);
      proof_ring_transform(&fold->ell[j][i], &ell);
    }
  }
}

// Adds p + p* to pair[j / 2], times X^64 if j is odd. Coefficient 64 of p + p* is zero, so the constant terms
// of the four folds land in four places of their own.
static void add_trace(RingPoly pair[2], size_t j, const RingPoly *p) {
  uint64_t *to = pair[j / 2].at;
  for (size_t k = 0; k < PROOF_DEGREE; k++) {
    uint64_t trace = k == 0 ? zq_add(p->at[0], p->at[0]) : zq_subtract(p->at[k], p->at[PROOF_DEGREE - k]);
    size_t power = k + j % 2 * PROOF_DEGREE / 2, place = power % PROOF_DEGREE;
    to[place] = power == place ? zq_add(to[place], trace) : zq_subtract(to[place], trace);
  }
}

void proof_add_quadratic(RingPoly pair[2], const Fold *fold, const Spectrum *x) {
  RingSum sum = {0};
  RingPoly square, scaled;
  proof_ring_accumulate_conjugate(&sum, x, x, fold->m);
  proof_ring_finish(&square, &sum);
  for (size_t j = 0; j < PROOF_FOLDS; j++) {
    for (size_t k = 0; k < PROOF_DEGREE; k++) scaled.at[k] = zq_multiply(square.at[k], fold->beta[j]);
    add_trace(pair, j, &scaled);
  }
  wipe(&square, sizeof square);
  wipe(&scaled, sizeof scaled);
}

void proof_add_linear(RingPoly pair[2], const Fold *fold, const Spectrum *x,
                      const RingPoly n[PROOF_MESSAGES]) {
  RingSum sum = {0};
  RingPoly product;
  Spectrum projection_mask[2];
  for (size_t i = 0; i < 2; i++) {
    proof_ring_transform(&projection_mask[i], &n[i]);
    poly_add(&pair[i], &n[2 + i]);
  }
  for (size_t j = 0; j < PROOF_FOLDS; j++) {
    proof_ring_accumulate_conjugate(&sum, fold->ell[j], x, fold->m);
    proof_ring_accumulate_conjugate(&sum, &fold->rho[2 * j], projection_mask, 2);
    proof_ring_finish(&product, &sum);
    add_trace(pair, j, &product);
  }
  wipe(&product, sizeof product);
  wipe(projection_mask, sizeof projection_mask);
}

void proof_add_constant(RingPoly pair[2], const Fold *fold) {
  for (size_t j = 0; j < PROOF_FOLDS; j++) add_trace(pair, j, &(RingPoly){{fold->kappa[j]}});
}
