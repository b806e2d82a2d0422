// The matrix R of 256 rows with entries -1, 0 and 1, whose product with the witness shows that it is short.
#ifndef RAINFOREST_PROOF_PROJECTION_H
#define RAINFOREST_PROOF_PROJECTION_H

#include "common_cpu.h"
#include "proof_engine.h"

enum { PROOF_ENTRIES_PER_WORD = 32, PROOF_WORDS_PER_POLY = PROOF_DEGREE / PROOF_ENTRIES_PER_WORD };

// Rows stay as their streams gave them: entry k is bit 2k minus bit 2k + 1.
typedef struct {
  size_t row_words;
  ALIGNED uint64_t words[PROOF_PROJECTED * PROOF_WORDS_PER_POLY * PROOF_MAX_M];
} Projection;

typedef struct {
  FoldLanes tables[2][256];
  FoldLanes columns[PROOF_DEGREE * PROOF_MAX_M];  // the result, below 2^48 and not reduced
} Transposed;

void proof_projection_expand(Projection *r, const uint8_t d1[PROOF_HASH_BYTES], size_t m);

// R s, in constant time.
void proof_projection_apply(ShortPoly out[2], const Projection *r, const uint8_t *witness);

// The transpose of R times each of four public vectors; vector j is rho[2j] and rho[2j + 1].
DECLARE_KERNEL(proof_projection_transpose, Transposed *out, const Projection *r,
               const RingPoly rho[2 * PROOF_FOLDS]);

#endif
