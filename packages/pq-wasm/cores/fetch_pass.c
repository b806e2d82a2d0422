#include "fetch_pass.h"

#include "ring_bits.h"

#define NO_ROW UINT32_MAX

size_t fetch_pass_size(size_t query_count, size_t blocks) {
  return sizeof(pass_state) + query_count * (sizeof(asker) + blocks * sizeof(ciphertext));
}

static void read_part(poly *out, const uint8_t *query, size_t sample, size_t part, size_t prime) {
  if (part == 0) {
    fetch_sample_a(out, query, sample, prime);
  } else {
    unpack(out, query + residue_offset(sample, prime), RESIDUE_BITS, false);
  }
}

static void read_query(expander *tree, const uint8_t *query, uint32_t rows, element *scratch) {
  for (size_t part = 0; part < PARTS; part++) {
    for (size_t sample = 0; sample < KEY_SAMPLES; sample++) {
      for (size_t i = 0; i < PRIME_COUNT; i++) read_part(&scratch->residue[i], query, sample, part, i);
      ring_transform(&tree->keys[sample / DIGITS][part][sample % DIGITS], scratch);
    }
    for (size_t sample = KEY_SAMPLES; sample < samples_for(rows); sample++) {
      for (size_t i = 0; i < DIGITS; i++)
        read_part(&tree->selectors[sample - KEY_SAMPLES].at[part][i], query, sample, part, i);
    }
  }
}

fetch_status fetch_pass_start(void *memory, const uint8_t *queries, size_t queries_size, size_t query_count,
                              uint32_t rows, size_t blocks) {
  if (query_count == 0 || queries_size % query_count != 0) return FETCH_FORMAT;
  const size_t size = queries_size / query_count;
  for (size_t i = 0; i < query_count; i++) {
    const fetch_status refusal = fetch_check(queries + i * size, size, rows);
    if (refusal != FETCH_OK) return refusal;
  }
  pass_state *pass = memory;
  pass->query_count = query_count;
  pass->blocks = blocks;
  pass->last_row = NO_ROW;
  for (size_t i = 0; i < query_count; i++)
    read_query(&pass->askers[i].tree, queries + i * size, rows, &pass->switching.product);
  zero_bytes(sums_of(pass, 0), blocks * query_count * sizeof(ciphertext));
  return FETCH_OK;
}

// Level l branches on bit l of the row, so rows with their bits reversed come depth first.
uint32_t fetch_row_at(uint32_t place) {
  uint32_t row = place / FETCH_SELECTOR_ROWS;
  for (size_t level = 0; level < LEVELS; level++) row = row << 1 | (place >> level & 1);
  return row;
}

static const ciphertext *expand(expander *tree, uint32_t row, uint32_t last_row, switch_workspace *work) {
  const ciphertext *node = &tree->selectors[row / FETCH_SELECTOR_ROWS];
  bool is_known = (row ^ last_row) < FETCH_SELECTOR_ROWS;
  for (size_t level = 0; level < LEVELS; node = &tree->children[level++]) {
    const size_t key = level / LEVELS_PER_KEY, times = 1u << (LEVELS_PER_KEY - 1 - level % LEVELS_PER_KEY);
    ciphertext *mirror = &tree->mirrors[level];
    for (size_t i = 0; i < times && !is_known; i++)
      PICK_512(fetch_substitute)(mirror, i == 0 ? node : mirror, ((const expander *)tree)->keys[key],
                                 exponent_of(key), work);
    is_known = is_known && !((row ^ last_row) >> level & 1);
    if (!is_known) PICK_512(fetch_branch)(&tree->children[level], node, mirror, row & 1u << level);
  }
  return node;
}

void fetch_pass_choose(void *memory, size_t seat, uint32_t row) {
  pass_state *pass = memory;
  poly *transformed = &pass->switching.turned;
  for (asker *each = pass->askers; each < pass->askers + pass->query_count; each++) {
    const ciphertext *choice = expand(&each->tree, row, pass->last_row, &pass->switching);
    for (size_t part = 0; part < PARTS; part++) {
      for (size_t i = 0; i < DIGITS; i++) {
        PICK_512(ring_ntt_forward)(transformed, &choice->at[part][i], i);
        for (size_t index = 0; index < SQUARES; index++) {
          copy_bytes(each->chosen[i].at[index][seat][part], &transformed->at[64 * index],
                     64 * sizeof(int32_t));
        }
      }
    }
  }
  pass->last_row = row;
}

void fetch_pass_add(void *pass, size_t first_block, const uint8_t strips[FETCH_STRIPS_BYTES],
                    const uint8_t blocks[FETCH_GROUP_ROWS]) {
  for (size_t prime = 0; prime < DIGITS; prime++) {
    for (size_t block = 0; block < FETCH_STRIP_BLOCKS; block++) {
      uint8_t seats[FETCH_GROUP_ROWS], count = 0;
      for (uint8_t seat = 0; seat < FETCH_GROUP_ROWS; seat++) {
        if (block < blocks[seat]) seats[count++] = seat;
      }
      if (count == 0) break;
      PICK_512(fetch_scan)(pass, first_block + block, prime, strips + block * FETCH_BLOCK_BYTES, seats,
                           count);
    }
  }
}

void fetch_pass_merge(void *memory, const void *other) {
  pass_state *pass = memory;
  for (size_t k = 0; k < pass->blocks * pass->query_count; k++) {
    for (size_t part = 0; part < PARTS; part++) {
      for (size_t i = 0; i < DIGITS; i++) {
        i32x4 *sum = sums_of(pass, 0)[k].at[part][i].vector;
        const i32x4 *term = sums_of(other, 0)[k].at[part][i].vector;
        for (size_t t = 0; t < VECTORS; t++) sum[t] = shrink(sum[t] + term[t], splat32(PRIMES[i]));
      }
    }
  }
}

// Leaves, in the first residue, each coefficient as the nearest multiple of Q / 2^bits.
static void round_to(poly residues[DIGITS], size_t bits) {
  for (size_t i = 0; i < DIGITS; i++) PICK_512(ring_ntt_inverse)(&residues[i], i);
  fetch_join(residues);
  for (size_t t = 0; t < N; t++) {
    const double value = (double)(residues[0].at[t] + (int64_t)P0 * residues[1].at[t]);
    residues[0].at[t] = (int32_t)(value / (double)Q * (1 << bits) + 0x1p52 - 0x1p52);
  }
}

void fetch_pass_finish(uint8_t *answers, void *memory) {
  pass_state *pass = memory;
  for (size_t query = 0; query < pass->query_count; query++) {
    for (size_t block = 0; block < pass->blocks; block++, answers += FETCH_ANSWER_BLOCK_BYTES) {
      ciphertext *sum = &sums_of(pass, block)[query];
      round_to(sum->at[0], A_BITS);
      round_to(sum->at[1], B_BITS);
      pack(answers, sum->at[0], A_BITS);
      pack(answers + A_BYTES, sum->at[1], B_BITS);
    }
  }
}
