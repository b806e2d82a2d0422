#include "proof_projection.h"

enum { GROUP = 4 };  // rows whose entries in one column make up a byte

void proof_projection_expand(Projection *r, const uint8_t d1[PROOF_HASH_BYTES], size_t m) {
  r->row_words = PROOF_WORDS_PER_POLY * m;
  shake256 prefix;
  proof_xof_keyed(&prefix, "project", d1);
  for (size_t row = 0; row < PROOF_PROJECTED; row += 2) {
    shake256 first = prefix, second = prefix;
    shake256x2 pair;
    uint64_t *words = r->words + row * r->row_words;
    proof_xof_u32(&first, row);
    proof_xof_u32(&second, row + 1);
    shake256x2_finish(&pair, &first, &second);
    shake256x2_squeeze(&pair, words, words + r->row_words, r->row_words * sizeof *words);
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

INLINE FoldLanes lanes_add(FoldLanes a, FoldLanes b) {
  return (FoldLanes){{a.pair[0] + b.pair[0], a.pair[1] + b.pair[1]}};
}

// Entry i is what a group of rows adds to a column in which their entries spell the byte i.
static void tabulate(FoldLanes table[256], const RingPoly *rho, size_t first_row) {
  table[0] = (FoldLanes){0};
  for (size_t row = first_row, filled = 1; row < first_row + GROUP; row++, filled *= 4) {
    const RingPoly *half = rho + row / PROOF_DEGREE;
    const size_t k = row % PROOF_DEGREE;
    const FoldLanes plus = {{{half[0].at[k], half[2].at[k]}, {half[4].at[k], half[6].at[k]}}};
    const FoldLanes minus = {{PROOF_Q - plus.pair[0], PROOF_Q - plus.pair[1]}};
    for (size_t i = 0; i < filled; i++) {
      table[filled + i] = lanes_add(table[i], plus);
      table[2 * filled + i] = lanes_add(table[i], minus);
      table[3 * filled + i] = table[i];
    }
  }
}

// Byte b of the result spells column 4 b + phase of a word of a group.
INLINE uint64_t spell_columns(const uint64_t *word, size_t row_words, unsigned phase) {
  uint64_t bytes = 0;
  UNROLL for (unsigned row = 0; row < GROUP; row++) {
    bytes |= (word[row * row_words] >> 2 * phase & 0x0303030303030303) << 2 * row;
  }
  return bytes;
}

// Two groups go at once, which halves the passes over the columns.
void proof_projection_transpose(Transposed *out, const Projection *r, const RingPoly rho[2 * PROOF_FOLDS]) {
  const size_t row_words = r->row_words;
  zero_bytes(out->columns, row_words * PROOF_ENTRIES_PER_WORD * sizeof *out->columns);
  for (size_t row = 0; row < PROOF_PROJECTED; row += 2 * GROUP) {
    tabulate(out->tables[0], rho, row);
    tabulate(out->tables[1], rho, row + GROUP);
    for (size_t i = 0; i < row_words; i++) {
      const uint64_t *word = r->words + row * row_words + i;
      for (unsigned phase = 0; phase < 4; phase++) {
        uint64_t first = spell_columns(word, row_words, phase);
        uint64_t second = spell_columns(word + GROUP * row_words, row_words, phase);
        FoldLanes *column = out->columns + PROOF_ENTRIES_PER_WORD * i + phase;
        UNROLL for (int byte = 0; byte < 8; byte++, column += 4, first >>= 8, second >>= 8) {
          *column = lanes_add(*column, lanes_add(out->tables[0][first & 255], out->tables[1][second & 255]));
        }
      }
    }
  }
}
