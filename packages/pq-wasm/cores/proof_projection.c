#include "proof_projection.h"

void proof_projection_expand(Projection *r, const uint8_t d1[PROOF_HASH_BYTES], size_t m) {
  r->row_words = PROOF_WORDS_PER_POLY * m;
  shake256 prefix;
  proof_xof_keyed(&prefix, "project", d1);
  for (size_t row = 0; row < PROOF_PROJECTED; row += 4) {
    shake256 xofs[4] = {prefix, prefix, prefix, prefix};
    for (size_t i = 0; i < 4; i++) proof_xof_u32(&xofs[i], row + i);
    shake256x4_output(r->words + row * r->row_words, r->row_words, xofs);
  }
}

// Copies bit k to bits 2k and 2k + 1.
static uint64_t double_bits(uint64_t x) {
  x = (x | x << 16) & 0x0000ffff0000ffff;
  x = (x | x << 8) & 0x00ff00ff00ff00ff;
  x = (x | x << 4) & 0x0f0f0f0f0f0f0f0f;
  x = (x | x << 2) & 0x3333333333333333;
  x = (x | x << 1) & 0x5555555555555555;
  return x | x << 1;
}

// With its second bit flipped, an entry has one more bit set than its value, so one population count does.
void proof_projection_apply(ShortPoly out[2], const Projection *r, const uint8_t *witness) {
  uint64_t chosen[PROOF_WORDS_PER_POLY * PROOF_MAX_M];
  int32_t ones = 0;
  for (size_t i = 0; i < r->row_words; i++) {
    uint32_t bits = load32(witness + 4 * i);
    chosen[i] = double_bits(bits);
    ones += __builtin_popcount(bits);
  }
  for (size_t row = 0; row < PROOF_PROJECTED; row++) {
    const uint64_t *words = r->words + row * r->row_words;
    int32_t total = -ones;
    for (size_t i = 0; i < r->row_words; i++) {
      total += __builtin_popcountll((words[i] ^ 0xaaaaaaaaaaaaaaaa) & chosen[i]);
    }
    out[row / PROOF_DEGREE].at[row % PROOF_DEGREE] = total;
  }
  wipe(chosen, sizeof chosen);
}
