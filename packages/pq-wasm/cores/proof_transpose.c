// The transpose of R times four vectors, by tables of what a few rows can add to a column.
#include "common_lanes.h"
#include "proof_projection.h"

enum {
  BAND = 4,    // rows whose entries in one column make up a byte
  PHASES = 4,  // entries of one row in a byte
  PARTS = sizeof(FoldLanes) / sizeof(u64v),
};

LANES_INLINE void add_lanes(FoldLanes *out, const FoldLanes *a, const FoldLanes *b, const FoldLanes *c) {
  UNROLL for (size_t i = 0; i < PARTS; i++) {
    ((u64v *)out)[i] = ((const u64v *)a)[i] + ((const u64v *)b)[i] + ((const u64v *)c)[i];
  }
}

// Entry i is what a band of rows adds to a column in which their entries spell the byte i.
LANES_INLINE void tabulate(FoldLanes table[256], const RingPoly *rho, size_t first_row) {
  const FoldLanes zero = {0};
  table[0] = zero;
  for (size_t row = first_row, filled = 1; row < first_row + BAND; row++, filled *= 4) {
    FoldLanes plus, minus;
    UNROLL for (size_t j = 0; j < PROOF_FOLDS; j++) {
      plus.at[j] = rho[2 * j + row / PROOF_DEGREE].at[row % PROOF_DEGREE];
      minus.at[j] = PROOF_Q - plus.at[j];
    }
    for (size_t i = 0; i < filled; i++) {
      add_lanes(&table[filled + i], &table[i], &plus, &zero);
      add_lanes(&table[2 * filled + i], &table[i], &minus, &zero);
      add_lanes(&table[3 * filled + i], &table[i], &zero, &zero);
    }
  }
}

// Byte b of spelled[phase] spells column 4 b + phase of a band, within one vector of each of its rows.
LANES_INLINE void spell_columns(u64v spelled[PHASES], const uint64_t *words, size_t row_words) {
  UNROLL for (unsigned phase = 0; phase < PHASES; phase++) {
    u64v bytes = {0};
    UNROLL for (unsigned row = 0; row < BAND; row++) {
      bytes |= (*(const u64v *)(words + row * row_words) >> 2 * phase & 0x0303030303030303) << 2 * row;
    }
    spelled[phase] = bytes;
  }
}

// Two bands go at once, which halves the passes over the columns.
void KERNEL(proof_projection_transpose)(Transposed *out, const Projection *r,
                                        const RingPoly rho[2 * PROOF_FOLDS]) {
  const size_t row_words = r->row_words;
  zero_bytes(out->columns, row_words * PROOF_ENTRIES_PER_WORD * sizeof *out->columns);
  for (size_t row = 0; row < PROOF_PROJECTED; row += 2 * BAND) {
    for (size_t band = 0; band < 2; band++) tabulate(out->tables[band], rho, row + BAND * band);
    FoldLanes *column = out->columns;
    for (size_t i = 0; i < row_words; i += 2 * GROUPS) {
      union {
        u64v vectors[PHASES];
        uint8_t bytes[PHASES][sizeof(u64v)];
      } spelled[2];
      UNROLL for (size_t band = 0; band < 2; band++) {
        spell_columns(spelled[band].vectors, r->words + (row + BAND * band) * row_words + i, row_words);
      }
      for (size_t byte = 0; byte < sizeof(u64v); byte++) {
        UNROLL for (size_t phase = 0; phase < PHASES; phase++, column++) {
          add_lanes(column, column, &out->tables[0][spelled[0].bytes[phase][byte]],
                    &out->tables[1][spelled[1].bytes[phase][byte]]);
        }
      }
    }
  }
}
