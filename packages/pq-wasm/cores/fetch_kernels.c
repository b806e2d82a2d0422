#include "fetch_pass.h"
#include "ring_bits.h"

// ---- Expansion

// 1 / P2 modulo each of the other primes.
static const int32_t INVERSE_P2[DIGITS] = {60380365, 100584789};

// Each exponent is 1 modulo 16, so a coefficient keeps its lane. Whole vectors move to where their first lane
// belongs, and then each bit of a lane's number moves it further. A vector that passes x^N changes its sign.
void KERNEL(fetch_turn)(poly *out, const poly *in, uint32_t exponent, poly *spare) {
  enum { LANES = 4 * GROUPS, STEPS = GROUPS == 4 ? 4 : GROUPS + 1 };
  i32v *to = (i32v *)(STEPS % 2 ? spare : out), *from = (i32v *)(STEPS % 2 ? out : spare), lanes = {0};
  for (int32_t lane = 0; lane < LANES; lane++) lanes[lane] = lane;
  for (size_t t = 0, place = 0; t < LENGTH; t++, place += exponent) {
    const int32_t wraps = -(int32_t)(place / LENGTH % 2);
    to[place % LENGTH] = (((const i32v *)in)[t] ^ wraps) - wraps;
  }
  for (size_t step = 0; step < STEPS; step++) {
    i32v *const last = to;
    to = from, from = last;
    const size_t distance = exponent / LANES << step, shift = distance % LENGTH;
    const i32v moves = -(lanes >> step & 1), sign = (i32v){0} - (int32_t)(distance / LENGTH % 2);
    for (size_t t = 0; t < shift; t++)
      to[t] = (from[t] & ~moves) | (((from[t + LENGTH - shift] ^ ~sign) - ~sign) & moves);
    for (size_t t = shift; t < LENGTH; t++)
      to[t] = (from[t] & ~moves) | (((from[t - shift] ^ sign) - sign) & moves);
  }
}

// From (-p, p) to the representative of least magnitude.
LANES_INLINE i32v centred(i32v x, i32v p) { return canonical(x + (p >> 1), p) - (p >> 1); }

void KERNEL(fetch_substitute)(ciphertext *out, const ciphertext *in, const spectrum key[PARTS][DIGITS],
                              uint32_t exponent, switch_workspace *work) {
  i32v *turned = (i32v *)&work->turned;
  for (size_t digit = 0; digit < DIGITS; digit++) {
    PICK_512(fetch_turn)(&work->turned, &in->at[0][digit], exponent, &work->spare);
    for (size_t t = 0; t < LENGTH; t++) turned[t] = centred(turned[t], (i32v){0} + PRIMES[digit]);
    ring_transform_poly(&work->digits[digit], &work->turned);
  }
  for (size_t part = 0; part < PARTS; part++) {
    ring_inner_product(&work->product, key[part], work->digits, DIGITS);
    i32v *excess = (i32v *)&work->product.residue[DIGITS];
    for (size_t t = 0; t < LENGTH; t++) excess[t] = centred(excess[t], (i32v){0} + P2);
    for (size_t i = 0; i < DIGITS; i++) {
      const i32v p = (i32v){0} + PRIMES[i], *scaled = (const i32v *)&work->product.residue[i];
      const multiplier by = multiplier_of(ring_factor(INVERSE_P2[i], PRIMES[i]));
      i32v *result = (i32v *)&out->at[part][i];
      if (part == 1) PICK_512(fetch_turn)(&work->turned, &in->at[part][i], exponent, &work->spare);
      for (size_t t = 0; t < LENGTH; t++) {
        const i32v quotient = canonical(multiply(scaled[t] - excess[t], by, p), p);
        result[t] = part == 1 ? canonical(quotient + turned[t], p) : quotient;
      }
    }
  }
}

void KERNEL(fetch_branch)(ciphertext *restrict out, const ciphertext *parent, const ciphertext *mirror,
                          size_t shift) {
  for (size_t part = 0; part < PARTS; part++) {
    for (size_t i = 0; i < DIGITS; i++) {
      const int32_t *x = parent->at[part][i].at, *y = mirror->at[part][i].at;
      int32_t *to = out->at[part][i].at;
      if (shift == 0) {
        for (size_t t = 0; t < N; t++) to[t] = x[t] + y[t];
      } else {
        for (size_t t = shift; t < N; t++) to[t - shift] = x[t] - y[t];
        for (size_t t = 0; t < shift; t++) to[N - shift + t] = y[t] - x[t];
      }
      for (size_t t = 0; t < LENGTH; t++) ((i32v *)to)[t] = canonical(((i32v *)to)[t], (i32v){0} + PRIMES[i]);
    }
  }
}

// ---- The scan

// A vector of signed symbols, four from each seven bytes. It loads up to nine bytes more.
LANES_INLINE i32v symbols_at(const uint8_t *from) {
  // Each lane gets the four bytes that start with its symbol's first, and is then shifted up to the top.
#if defined(LANES_AVX512)
  const __m512i words =
      _mm512_permutexvar_epi32(_mm512_setr_epi32(0, 1, 2, 3, 1, 2, 3, 4, 3, 4, 5, 6, 5, 6, 7, 7),
                               _mm512_castsi256_si512(_mm256_loadu_si256((const __m256i *)from)));
  const u32v skipped = {0, 0, 0, 0, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1};
  const u32v starts = {0, 1, 3, 5, 0, 1, 3, 5, 0, 1, 3, 5, 0, 1, 3, 5};
  const u32v lanes =
      (u32v)_mm512_shuffle_epi8(words, (__m512i)((skipped + starts) * 0x01010101 + 0x03020100));
  const u32v on_top = lanes << (u32v){18, 12, 14, 16, 18, 12, 14, 16, 18, 12, 14, 16, 18, 12, 14, 16};
#elif defined(LANES_AVX2)
  const __m256i bytes = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)from));
  const u32v starts = {0, 1, 3, 5, 7, 8, 10, 12};
  const u32v lanes = (u32v)_mm256_shuffle_epi8(bytes, (__m256i)(starts * 0x01010101 + 0x03020100));
  const u32v on_top = lanes << (u32v){18, 12, 14, 16, 18, 12, 14, 16};
#else
  u8x16 bytes;
  copy_bytes(&bytes, from, sizeof bytes);
  const u32v lanes = (u32v)SHUFFLE(bytes, bytes, 0, 1, 2, 3, 1, 2, 3, 4, 3, 4, 5, 6, 5, 6, 7, 8);
  const u32v on_top = lanes * (u32v){1 << 18, 1 << 12, 1 << 14, 1 << 16};
#endif
  return (i32v)on_top >> (32 - SYMBOL_BITS);
}

LANES_INLINE void outer_passes(poly *out, const uint8_t *block, const twiddles *roots, i32v p) {
  enum { QUARTER = LENGTH / 4, VECTOR_BYTES = FETCH_BLOCK_BYTES / LENGTH };
  splitter first[ABREAST];
  EACH_ABREAST(k) first[k] = splitter_of(&roots->outer[0]);
  for (size_t t = 0; t < QUARTER; t += ABREAST) {
    i32v x[ABREAST][4];
    UNROLL for (size_t i = 4; i-- > 0;) {
      EACH_ABREAST(k) x[k][i] = symbols_at(block + (t + k + i * QUARTER) * VECTOR_BYTES);
    }
    divide(x, first, p);
    UNROLL for (size_t i = 0; i < 4; i++) { EACH_ABREAST(k)((i32v *)out)[t + k + i * QUARTER] = x[k][i]; }
  }
  UNROLL_ABREAST for (size_t pass = 1; pass < OUTER_PASSES; pass++)
      outer_pass(out, out, roots, 1u << 2 * pass, p, divide);
}

// The symbols' spectra are not reduced. Eight products of 14.3p and 0.53p stay below 2^61, and reduce to
// below 2.4p.
LANES_INLINE void add_products(ciphertext *sum, const choices *chosen, size_t index, size_t prime,
                               i32v spectra[][SPAN_LENGTH], const uint8_t *seats, size_t count, i32v p) {
  for (size_t t = 0; t < SPAN_LENGTH; t += ABREAST) {
    products sums[ABREAST][PARTS];
    EACH_ABREAST(k) sums[k][0] = sums[k][1] = (products){{0}, {0}};
    for (size_t i = 0; i < count; i++) {
      const i32v *choice = (const i32v *)chosen->at[index + t / SQUARE_LENGTH][seats[i]] + t % SQUARE_LENGTH;
      EACH_ABREAST(k) {
        UNROLL for (size_t part = 0; part < PARTS; part++) {
          const products term = products_of(spectra[i][t + k], choice[part * SQUARE_LENGTH + k]);
          sums[k][part] = products_add(sums[k][part], term);
        }
      }
    }
    UNROLL for (size_t part = 0; part < PARTS; part++) {
      i32v *to = (i32v *)&sum->at[part][prime] + index * SQUARE_LENGTH + t;
      EACH_ABREAST(k) to[k] = shrink(to[k] + reduce_products(sums[k][part], prime, p), p);
    }
  }
}

enum { SPAN_BYTES = SPAN_LENGTH * sizeof(i32v) };

// It may reach past the end of an object, which a prefetch does not mind.
LANES_INLINE void prefetch(const void *base, size_t offset, size_t size) {
  UNROLL for (size_t line = 0; line < size; line += 64)
      __builtin_prefetch((const void *)((uintptr_t)base + offset + line));
}

// The inner passes go span by span over all the seats, which share their roots, and each span is multiplied
// while it is still in the first cache. Meanwhile, what the products and the next block need is on its way
// there.
void KERNEL(fetch_scan)(pass_state *pass, size_t block, size_t prime, const uint8_t *strips,
                        const uint8_t *seats, size_t count) {
  enum { SQUARE_BYTES = FETCH_BLOCK_BYTES / SQUARES };
  const twiddles *roots = &ring_tables[prime].forward;
  const i32v p = (i32v){0} + PRIMES[prime];
  for (size_t i = 0; i < count; i++)
    outer_passes(&pass->halves[i].values, strips + seats[i] * FETCH_STRIP_BYTES, roots, p);
  ciphertext *sums = sums_of(pass, block);
  for (size_t index = 0; index < SQUARES; index += SPAN) {
    _Alignas(64) i32v spectra[FETCH_GROUP_ROWS][SPAN_LENGTH];
    for (size_t part = 0; part < PARTS * pass->query_count; part++)
      prefetch(&sums[part / PARTS].at[part % PARTS][prime].at[64 * index], 0, SPAN_BYTES);
    for (size_t i = 0; i < count; i++) {
      const i32v *half = (const i32v *)&pass->halves[i] + index * SQUARE_LENGTH;
      prefetch(half, sizeof(half_spectrum), SPAN_BYTES);
      prefetch(pass->askers[0].chosen[prime].at[index], i * PARTS * SPAN_BYTES, PARTS * SPAN_BYTES);
      prefetch(strips + seats[i] * FETCH_STRIP_BYTES, FETCH_BLOCK_BYTES + index * SQUARE_BYTES,
               SPAN * SQUARE_BYTES);
      divide_span(spectra[i], half, roots, index, false, p);
    }
    for (size_t query = 0; query < pass->query_count; query++)
      add_products(&sums[query], &pass->askers[query].chosen[prime], index, prime, spectra, seats, count, p);
  }
}
