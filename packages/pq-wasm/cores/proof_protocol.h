// What prover and verifier compute alike: products with the public matrices, and the chain of hashes.
#ifndef RAINFOREST_PROOF_PROTOCOL_H
#define RAINFOREST_PROOF_PROTOCOL_H

#include "proof_engine.h"
#include "proof_format.h"

enum { PROOF_W_HIGH_BITS = PROOF_Q_BITS - PROOF_DROP_W };

typedef struct {
  uint8_t d1[PROOF_HASH_BYTES], d2[PROOF_HASH_BYTES], d3[PROOF_HASH_BYTES];
  Spectrum mu[2];
} Transcript;

// A1 x1 + A2 x2, where x is x1 then x2.
void proof_apply_a(RingPoly out[PROOF_ROWS], const Spectrum *x, size_t m);
// B' x, then b x.
void proof_apply_b(RingPoly out[PROOF_MESSAGES + 1], const Spectrum x[PROOF_SENT]);

// mid(t_high), of one row. w' = A z - c mid(t_high) is the masks' commitment w up to a short error.
void proof_t_middle(RingPoly *out, const RingPoly *t_high);
// The squared distance from w' to the middle of the interval that w_high names.
int64_t proof_residual(const RingPoly w_high[PROOF_ROWS], const RingPoly rough[PROOF_ROWS]);

// The first of the four coefficients of h that is not zero.
NODISCARD ProofRule proof_check_h(const Proof *proof);

void proof_round1(Transcript *transcript, const ProofStatement *statement, const Proof *proof);
void proof_round2(Transcript *transcript, const Proof *proof);
void proof_round3(Transcript *transcript, const Proof *proof);
void proof_round4(uint8_t seed[PROOF_HASH_BYTES], const Transcript *transcript, const RingPoly *t_g,
                  const RingPoly w_high[PROOF_ROWS], const RingPoly *v);

// mu_0 pair[0] + mu_1 pair[1].
void proof_mix(RingPoly *out, const Transcript *transcript, const RingPoly pair[2]);

#endif
