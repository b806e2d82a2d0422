#include "fetch_query.h"

#include "ring_bits.h"
#include "ring_ntt.h"

void EXPORT(fetch_init)(void) { ring_init(); }

size_t EXPORT(fetch_query_size)(uint32_t rows) { return residue_offset(samples_for(rows), 0); }

fetch_status EXPORT(fetch_check)(const uint8_t *query, size_t query_size, uint32_t rows) {
  if (rows == 0 || rows > FETCH_MAX_ROWS) return FETCH_ROWS;
  if (query_size > 0 && query[0] != (uint8_t)header_for(rows)) return FETCH_VERSION;
  if (query_size != fetch_query_size(rows) || load32(query) != header_for(rows)) return FETCH_FORMAT;
  for (size_t sample = 0; sample < samples_for(rows); sample++) {
    for (size_t i = 0; i < primes_of(sample); i++) {
      if (!is_reduced(query + residue_offset(sample, i), i)) return FETCH_FORMAT;
    }
  }
  return FETCH_OK;
}

void fetch_xof(shake256 *sponge, char label, const uint8_t seed[FETCH_SEED_BYTES], size_t index) {
  static const char DOMAIN[] = "Rainforest-fetch-1/";
  const uint32_t suffix = (uint32_t)index;
  shake256_init(sponge);
  shake256_absorb(sponge, DOMAIN, sizeof DOMAIN - 1);
  shake256_absorb(sponge, &label, sizeof label);
  shake256_absorb(sponge, seed, FETCH_SEED_BYTES);
  shake256_absorb(sponge, &suffix, sizeof suffix);
  shake256_finish(sponge);
}

void fetch_sample_a(poly *out, const uint8_t *query, size_t sample, size_t prime) {
  shake256 sponge;
  fetch_xof(&sponge, 'a', query + QUERY_SEED, PRIME_COUNT * sample + prime);
  ring_uniform(out, &sponge, prime);
}

void fetch_join(poly residues[DIGITS]) {
  const i32x4 p = splat32(P1);
  const multiplier by = multiplier_of(ring_factor(ring_reciprocal(P0, P1), P1));
  for (size_t t = 0; t < VECTORS; t++) {
    residues[1].vector[t] = canonical(multiply(residues[1].vector[t] - residues[0].vector[t], by, p), p);
  }
}
