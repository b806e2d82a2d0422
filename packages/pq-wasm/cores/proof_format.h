// The bytes of a proof (docs/specifications/proofs.md, "Format").
#ifndef RAINFOREST_PROOF_FORMAT_H
#define RAINFOREST_PROOF_FORMAT_H

#include "proof_ring.h"

typedef struct {
  uint8_t seed[PROOF_HASH_BYTES];
  RingPoly t_high[PROOF_ROWS];
  RingPoly t_b[PROOF_MESSAGES];
  RingPoly h[2];
  RingPoly t_g;
  ShortPoly zp[2];
  ShortPoly z[PROOF_MAX_M + PROOF_SENT];
  ShortPoly hint[PROOF_ROWS];
} Proof;

// Writes each coefficient as `width` bits.
void proof_pack(uint8_t *out, const RingPoly *polys, size_t count, unsigned width);
// Reads 40-bit coefficients; false if one was not below q.
NODISCARD bool proof_unpack(RingPoly *polys, size_t count, const uint8_t *in);

// Fills PROOF_BYTES(m) bytes; false if the responses do not fit.
NODISCARD bool proof_encode(uint8_t *out, const Proof *proof, uint8_t kind, size_t m);
NODISCARD ProofRule proof_decode(Proof *proof, const uint8_t *in, size_t length, uint8_t kind, size_t m);

#endif
