// What the device and the server both know of a query and an answer ("Parameters" and "Bytes").
#ifndef RAINFOREST_FETCH_QUERY_H
#define RAINFOREST_FETCH_QUERY_H

#include "common_cpu.h"
#include "fetch.h"
#include "ring.h"

enum {
  // Ciphertexts are modulo Q = P0 P1, with a digit for each. P2 appears in keys alone.
  DIGITS = 2,
  LEVELS = 9,
  LEVELS_PER_KEY = 3,
  KEYS = LEVELS / LEVELS_PER_KEY,
  KEY_SAMPLES = KEYS * DIGITS,
  MAX_SELECTORS = FETCH_MAX_ROWS / FETCH_SELECTOR_ROWS,

  SYMBOL_BITS = 14,
  A_BITS = 23,
  B_BITS = 17,
  A_BYTES = N * A_BITS / 8,

  QUERY_SEED = 4,
  QUERY_BODY = QUERY_SEED + FETCH_SEED_BYTES,
};

_Static_assert(FETCH_SELECTOR_ROWS == 1 << LEVELS, "rows of a selector");
_Static_assert(FETCH_BLOCK_BYTES == N * SYMBOL_BITS / 8, "size of a block");
_Static_assert(FETCH_ANSWER_BLOCK_BYTES == N * (A_BITS + B_BITS) / 8, "size of an answer's block");

#define Q ((int64_t)P0 * P1)

// A query's samples are those of its keys, and then its selectors.
INLINE size_t samples_for(uint32_t rows) {
  return KEY_SAMPLES + (rows + FETCH_SELECTOR_ROWS - 1) / FETCH_SELECTOR_ROWS;
}

INLINE size_t primes_of(size_t sample) { return sample < KEY_SAMPLES ? PRIME_COUNT : DIGITS; }

// Where one residue of a sample's b lies in the query.
INLINE size_t residue_offset(size_t sample, size_t prime) {
  const size_t before = DIGITS * sample + (sample < KEY_SAMPLES ? sample : KEY_SAMPLES);
  return QUERY_BODY + (before + prime) * RESIDUE_BYTES;
}

// A key serves three levels: four times for the first, twice for the second and once for the third.
INLINE uint32_t exponent_of(size_t key) { return ((uint32_t)N >> (LEVELS_PER_KEY * (key + 1) - 1)) + 1; }

INLINE uint32_t header_for(uint32_t rows) { return 1 | 'Q' << 8 | rows << 16; }

// Starts XOF(label, seed, index), ready to be squeezed.
void fetch_xof(shake256 *sponge, char label, const uint8_t seed[FETCH_SEED_BYTES], size_t index);

// One residue of a sample's a.
void fetch_sample_a(poly *out, const uint8_t *query, size_t sample, size_t prime);

// From m(x) to m(x^exponent), for one of exponent_of's. Coefficients keep their magnitude.
DECLARE_KERNEL(fetch_turn, poly *out, const poly *in, uint32_t exponent, poly *spare);

// Replaces the residue modulo P1 with the multiple of P0, in [0, P1), that the coefficient has beyond the
// other.
void fetch_join(poly residues[DIGITS]);

#endif
