// The prover's steps (docs/specifications/proofs.md, "Prover"). proof_prove takes them in order with all its
// checks; the tests' cheating prover takes the same steps without them.
#ifndef RAINFOREST_PROOF_PROVER_H
#define RAINFOREST_PROOF_PROVER_H

#include "proof_fold.h"

enum { PROOF_MAX_SECRETS = PROOF_MAX_M + PROOF_SENT + PROOF_ROWS };

typedef struct {
  const ProofStatement *statement;
  const uint8_t *witness;
  uint8_t key[PROOF_HASH_BYTES];
  shake256 xofs[2];
  Proof proof;
  Transcript transcript;

  // The first loop.
  ShortPoly secrets[PROOF_MAX_SECRETS];  // s, r, r'
  Spectrum secret_spectra[PROOF_MAX_M + PROOF_SENT];
  ShortPoly yp[4];  // the sampler fills two more than are used
  ShortPoly projected[2];
  RingPoly messages[PROOF_MESSAGES], a_s[PROOF_ROWS], b_r[PROOF_MESSAGES + 1];
  Projection r;
  Fold fold;

  // The second loop.
  ShortPoly y[PROOF_MAX_SECRETS + 1];  // the sampler fills an even number; becomes y + p
  ShortPoly shift[PROOF_MAX_SECRETS];
  Spectrum spectra[PROOF_MAX_M + PROOF_SENT];
  RingPoly w_high[PROOF_ROWS], rough[PROOF_ROWS], a_y[PROOF_ROWS], b_y[PROOF_MESSAGES + 1];
  ShortPoly c;
} Prover;

void proof_prover_start(Prover *prover, const ProofStatement *statement, const uint8_t *witness,
                        const uint8_t randomness[PROOF_SEED_BYTES]);

void proof_prover_draw_noise(Prover *prover, size_t attempt);
void proof_prover_commit(Prover *prover);
NODISCARD bool proof_prover_keeps_projection(Prover *prover, size_t attempt);

void proof_prover_fold(Prover *prover);

void proof_prover_draw_masks(Prover *prover, size_t attempt);
void proof_prover_commit_masks(Prover *prover);
void proof_prover_challenge(Prover *prover);
NODISCARD bool proof_prover_keeps_response(Prover *prover, size_t attempt);
void proof_prover_hint(Prover *prover);

#endif
