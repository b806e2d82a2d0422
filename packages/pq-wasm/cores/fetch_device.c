// "Asking" and "Opening". The row and the seed steer no branch and no address.
#include "fetch_query.h"
#include "ring_bits.h"
#include "ring_ntt.h"

typedef struct {
  poly secret, noise, message;
  spectrum secret_spectrum, other;
  element product, b;
} device_workspace;

size_t EXPORT(fetch_device_workspace)(void) { return sizeof(device_workspace); }

static void sample_small(poly *out, char label, const uint8_t *seed, size_t index) {
  shake256 sponge;
  uint8_t bits[SMALL_BYTES];
  fetch_xof(&sponge, label, seed, index);
  shake256_squeeze(&sponge, bits, sizeof bits);
  ring_small(out, bits);
  wipe(&sponge, sizeof sponge);
  wipe(bits, sizeof bits);
}

static void derive_secret(device_workspace *work, const uint8_t *seed) {
  sample_small(&work->secret, 's', seed, 0);
  ring_transform_poly(&work->secret_spectrum, &work->secret);
}

// Sets one residue of `product` to a s. It may be where `a` is.
static void times_secret(device_workspace *work, const poly *a, size_t prime) {
  poly *out = &work->product.residue[prime];
  PICK_512(ring_ntt_forward)(&work->other.residue[prime], a, prime);
  PICK_512(ring_ntt_sum_products)(out, &work->other, &work->secret_spectrum, 1, prime);
  PICK_512(ring_ntt_inverse)(out, prime);
}

static void add_key_message(device_workspace *work, size_t sample) {
  const size_t digit = sample % DIGITS;
  PICK_512(fetch_turn)(&work->message, &work->secret, exponent_of(sample / DIGITS), &work->noise);
  ring_add_scaled(&work->b, digit, P2, &work->message);
}

static void add_selector_message(device_workspace *work, size_t selector, uint32_t row) {
  for (uint32_t t = 0; t < N; t++) {
    const uint32_t difference = ((uint32_t)selector * FETCH_SELECTOR_ROWS + t) ^ row;
    work->message.at[t] = t < FETCH_SELECTOR_ROWS ? (int32_t)((difference - 1) >> 31) : 0;
  }
  for (size_t i = 0; i < DIGITS; i++) {
    const int32_t p = PRIMES[i];
    const int64_t scale = (Q >> SYMBOL_BITS) % p * ring_reciprocal(FETCH_SELECTOR_ROWS, p) % p;
    ring_add_scaled(&work->b, i, (int32_t)scale, &work->message);
  }
}

fetch_status EXPORT(fetch_ask)(uint8_t *query, uint32_t rows, uint32_t row, const uint8_t *seed,
                               size_t seed_size, void *workspace) {
  if (rows > FETCH_MAX_ROWS || row >= rows) return FETCH_ROWS;
  if (seed_size != FETCH_SEED_BYTES) return FETCH_FORMAT;
  device_workspace *work = workspace;
  derive_secret(work, seed);

  shake256 sponge;
  store32(query, header_for(rows));
  fetch_xof(&sponge, 'p', seed, 0);
  shake256_squeeze(&sponge, query + QUERY_SEED, FETCH_SEED_BYTES);
  wipe(&sponge, sizeof sponge);

  for (size_t sample = 0; sample < samples_for(rows); sample++) {
    zero_bytes(&work->b, sizeof work->b);
    if (sample < KEY_SAMPLES) {
      add_key_message(work, sample);
    } else {
      add_selector_message(work, sample - KEY_SAMPLES, row);
    }
    sample_small(&work->noise, 'e', seed, sample);
    ring_add_poly(&work->b, &work->noise);
    for (size_t i = 0; i < primes_of(sample); i++) {
      fetch_sample_a(&work->product.residue[i], query, sample, i);
      times_secret(work, &work->product.residue[i], i);
    }
    ring_subtract(&work->b, &work->product);
    for (size_t i = 0; i < primes_of(sample); i++)
      pack(query + residue_offset(sample, i), &work->b.residue[i], RESIDUE_BITS);
  }
  return FETCH_OK;
}

static void open_block(uint8_t *block, const uint8_t *answer, device_workspace *work) {
  enum { NOISE_BITS = A_BITS - SYMBOL_BITS };
  poly *part = &work->message, *product = work->product.residue;
  unpack(part, answer, A_BITS, false);
  for (size_t i = 0; i < DIGITS; i++) times_secret(work, part, i);
  fetch_join(product);
  unpack(part, answer + A_BYTES, B_BITS, false);
  for (size_t t = 0; t < VECTORS; t++) {
    // a s is far smaller than Q, so its multiple of P0 tells its sign. Only its low bits matter.
    const i32x4 multiple = product[1].vector[t] - (P1 & ((P1 / 2 - product[1].vector[t]) >> 31));
    const u32x4 mask = (u32x4)product[0].vector[t] + (u32x4)multiple * (uint32_t)P0;
    const u32x4 phase = ((u32x4)part->vector[t] << (A_BITS - B_BITS)) + mask;
    part->vector[t] = (i32x4)((phase + (1 << (NOISE_BITS - 1))) >> NOISE_BITS);
  }
  pack(block, part, SYMBOL_BITS);
}

fetch_status EXPORT(fetch_open)(uint8_t *blocks, const uint8_t *answer, size_t answer_size,
                                const uint8_t *seed, size_t seed_size, void *workspace) {
  if (seed_size != FETCH_SEED_BYTES || answer_size % FETCH_ANSWER_BLOCK_BYTES != 0) return FETCH_FORMAT;
  derive_secret(workspace, seed);
  for (size_t i = 0; i < answer_size / FETCH_ANSWER_BLOCK_BYTES; i++)
    open_block(blocks + i * FETCH_BLOCK_BYTES, answer + i * FETCH_ANSWER_BLOCK_BYTES, workspace);
  return FETCH_OK;
}
