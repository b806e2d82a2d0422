// The server's state during a pass, and the kernels that work on it ("Answering").
#ifndef RAINFOREST_FETCH_PASS_H
#define RAINFOREST_FETCH_PASS_H

#include "fetch_query.h"
#include "ring_ntt.h"

enum { PARTS = 2 };  // a and b

typedef struct {
  poly at[PARTS][DIGITS];
} ciphertext;

// The selectors are the roots of trees whose leaves are the rows. This keeps the way to the last row that was
// reached.
typedef struct {
  spectrum keys[KEYS][PARTS][DIGITS];
  ciphertext selectors[MAX_SELECTORS];
  ciphertext mirrors[LEVELS], children[LEVELS];
} expander;

// One residue of a group's transformed ciphertexts, in the order in which the scan reads them.
typedef struct {
  ALIGNED int32_t at[SQUARES][FETCH_GROUP_ROWS][PARTS][64];
} choices;

typedef struct {
  expander tree;
  choices chosen[DIGITS];
} asker;

typedef struct {
  poly turned, spare;
  spectrum digits[DIGITS];
  element product;
} switch_workspace;

// A block after the outer passes. The gap keeps the same square of each seat out of the same set of the
// cache.
typedef struct {
  poly values;
  int32_t gap[64];
} half_spectrum;

typedef struct {
  switch_workspace switching;
  half_spectrum halves[FETCH_GROUP_ROWS];
  union {
    struct {
      size_t query_count, blocks;
      uint32_t last_row;
    };
    uint8_t cache_line[64];
  };
  asker askers[];  // followed by the sums: for each block, a transformed ciphertext for each query
} pass_state;

INLINE ciphertext *sums_of(const pass_state *pass, size_t block) {
  return (ciphertext *)(pass->askers + pass->query_count) + block * pass->query_count;
}

// From an encryption of m(x) to one of m(x^exponent), under the same secret. `out` may be `in`.
DECLARE_KERNEL(fetch_substitute, ciphertext *out, const ciphertext *in, const spectrum key[PARTS][DIGITS],
               uint32_t exponent, switch_workspace *work);

// parent + mirror if `shift` is 0, and otherwise (parent - mirror) / x^shift.
DECLARE_KERNEL(fetch_branch, ciphertext *out, const ciphertext *parent, const ciphertext *mirror,
               size_t shift);

// Adds one residue of the products of a block from each of `count` seats to each query's sum.
DECLARE_KERNEL(fetch_scan, pass_state *pass, size_t block, size_t prime, const uint8_t *strips,
               const uint8_t *seats, size_t count);

#endif
