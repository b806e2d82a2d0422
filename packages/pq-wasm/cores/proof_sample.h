// Labelled SHAKE256 streams and what is drawn from them (docs/specifications/proofs.md, "Hashing and
// sampling"). A sampler's timing shows which draws it discarded, and nothing of those that it kept.
#ifndef RAINFOREST_PROOF_SAMPLE_H
#define RAINFOREST_PROOF_SAMPLE_H

#include "keccak.h"
#include "proof_ring.h"

void proof_sample_init(void);

// XOF(label, ...) is a start, one call for each field, and shake256_finish.
void proof_xof_start(shake256 *xof, const char *label);
void proof_xof_bytes(shake256 *xof, const void *field, size_t size);
void proof_xof_u32(shake256 *xof, size_t field);
void proof_xof_u64(shake256 *xof, uint64_t field);
void proof_xof_polys(shake256 *xof, const RingPoly *polys, size_t count, unsigned width);
// Starts a stream whose first field is a hash or a key.
void proof_xof_keyed(shake256 *xof, const char *label, const uint8_t key[PROOF_HASH_BYTES]);
// Finishes a stream, reads its start and wipes it.
void proof_xof_output(uint8_t *out, size_t size, shake256 *xof);

// These read on from a finished stream.
void proof_sample_uniform(uint64_t *out, size_t count, shake256 *xof);
void proof_sample_small(int32_t *out, size_t count, int32_t radius, shake256 *xof);

// Entry (row, column) of a public matrix.
void proof_sample_entry(RingPoly *out, const char *matrix, size_t row, size_t column);

extern const int16_t proof_cosines[2 * PROOF_DEGREE];
void proof_sample_challenge(ShortPoly *c, const uint8_t seed[PROOF_HASH_BYTES]);

// Fills out[0..count) from the first of two unfinished streams, and the next `count` polynomials from the
// second. The count is 1 or 2.
void proof_sample_gaussians(ShortPoly *out, size_t count, unsigned log_sigma, const shake256 xofs[2]);

// exp(-x) for x in [0, 64], within a relative error of 2^-50.
f64x2 proof_exp_minus(f64x2 x);

// True with probability min(1, exp(-numerator / (2 sigma^2))) for a uniform word.
bool proof_coin(uint64_t word, int64_t numerator, unsigned log_sigma);

// The rejection step: a kept z = mask + shift is distributed as the mask alone, if |shift|^2 <= shift_bound.
bool proof_keeps(uint64_t word, const ShortPoly *z, const ShortPoly *shift, size_t count, size_t shift_bound,
                 unsigned log_sigma);

#endif
