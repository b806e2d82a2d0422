// Four random combinations of all the equations, laid into two polynomials (docs/specifications/proofs.md,
// "Folding"):
//   U(x, n, u) = quadratic(x) + u linear(x, n) + u^2 constant,  when u* = u.
#ifndef RAINFOREST_PROOF_FOLD_H
#define RAINFOREST_PROOF_FOLD_H

#include "proof_projection.h"
#include "proof_protocol.h"

typedef struct {
  size_t m;
  uint64_t beta[PROOF_FOLDS], kappa[PROOF_FOLDS];
  Spectrum ell[PROOF_FOLDS][PROOF_MAX_M], rho[2 * PROOF_FOLDS];
  struct {
    Transposed transposed;
    RingPoly rho[2 * PROOF_FOLDS];
  } scratch;
} Fold;

void proof_fold(Fold *fold, const ProofStatement *statement, const Projection *r, const ShortPoly zp[2],
                const uint8_t d2[PROOF_HASH_BYTES]);

// Each adds one part of U to the pair.
void proof_add_quadratic(RingPoly pair[2], const Fold *fold, const Spectrum *x);
void proof_add_linear(RingPoly pair[2], const Fold *fold, const Spectrum *x,
                      const RingPoly n[PROOF_MESSAGES]);
void proof_add_constant(RingPoly pair[2], const Fold *fold);

#endif
