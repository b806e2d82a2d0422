// Vectors for kernels: GROUPS of the 128-bit vectors of common_simd.h, side by side. A file of kernels is
// compiled as it stands, with one group, and again with two or four inside a file that defines LANES_AVX2 or
// LANES_AVX512.
#ifndef RAINFOREST_COMMON_LANES_H
#define RAINFOREST_COMMON_LANES_H

#include "common_cpu.h"
#include "common_simd.h"

#if defined(LANES_AVX512)
#include <immintrin.h>
#define GROUPS 4
#define KERNEL(name) TARGET_AVX512 name##_avx512
#define LANES_INLINE INLINE TARGET_AVX512
#elif defined(LANES_AVX2)
#include <immintrin.h>
#define GROUPS 2
#define KERNEL(name) TARGET_AVX2 name##_avx2
#define LANES_INLINE INLINE TARGET_AVX2
#else
#define GROUPS 1
#define KERNEL(name) name##_portable
#define LANES_INLINE INLINE
#endif

// A pointer to one may view an array of 128-bit vectors.
#define LANES_VECTOR __attribute__((vector_size(16 * GROUPS), aligned(16), may_alias))
typedef int32_t i32v LANES_VECTOR;
typedef uint32_t u32v LANES_VECTOR;
typedef uint64_t u64v LANES_VECTOR;

// In this order:
// - `products` and its functions are `wide` and its functions, in each group.
// - gather and scatter find each group `stride` bytes after the one before. A stride of 0 repeats the first.
//   They would be slow with four groups, which have neither.
// - zip_low and zip_high interleave the lower or upper halves of two vectors, in each group.
#if defined(LANES_AVX512)

typedef struct {
  u64v first, second;
} products;

LANES_INLINE __m512i odd_words(__m512i x) { return _mm512_shuffle_epi32(x, 0xF5); }

LANES_INLINE products products_of(i32v a, i32v b) {
  return (products){(u64v)_mm512_mul_epi32((__m512i)a, (__m512i)b),
                    (u64v)_mm512_mul_epi32(odd_words((__m512i)a), odd_words((__m512i)b))};
}

LANES_INLINE u32v products_low(products x) {
  return (u32v)_mm512_mask_shuffle_epi32((__m512i)x.first, 0xAAAA, (__m512i)x.second, 0xA0);
}

LANES_INLINE u32v products_high(products x) {
  return (u32v)_mm512_mask_shuffle_epi32((__m512i)x.second, 0x5555, (__m512i)x.first, 0xF5);
}

LANES_INLINE u32v zip_low(u32v a, u32v b) { return (u32v)_mm512_unpacklo_epi32((__m512i)a, (__m512i)b); }
LANES_INLINE u32v zip_high(u32v a, u32v b) { return (u32v)_mm512_unpackhi_epi32((__m512i)a, (__m512i)b); }

#elif defined(LANES_AVX2)

typedef struct {
  u64v first, second;
} products;

LANES_INLINE __m256i odd_words(__m256i x) { return _mm256_shuffle_epi32(x, 0xF5); }

LANES_INLINE products products_of(i32v a, i32v b) {
  return (products){(u64v)_mm256_mul_epi32((__m256i)a, (__m256i)b),
                    (u64v)_mm256_mul_epi32(odd_words((__m256i)a), odd_words((__m256i)b))};
}

LANES_INLINE products products_of_unsigned(u32v a, u32v b) {
  return (products){(u64v)_mm256_mul_epu32((__m256i)a, (__m256i)b),
                    (u64v)_mm256_mul_epu32(odd_words((__m256i)a), odd_words((__m256i)b))};
}

LANES_INLINE u32v products_low(products x) {
  return (u32v)_mm256_blend_epi32((__m256i)x.first, (__m256i)(x.second << 32), 0xAA);
}

LANES_INLINE u32v products_high(products x) {
  return (u32v)_mm256_blend_epi32((__m256i)(x.first >> 32), (__m256i)x.second, 0xAA);
}

LANES_INLINE u32v gather(const void *from, ptrdiff_t stride) {
  if (stride == 0) return (u32v)_mm256_broadcastsi128_si256(*(const __m128i *)from);
  return (u32v)_mm256_loadu2_m128i((const void *)((const char *)from + stride), from);
}

LANES_INLINE void scatter(void *to, ptrdiff_t stride, u32v x) {
  _mm256_storeu2_m128i((void *)((char *)to + stride), to, (__m256i)x);
}

LANES_INLINE u32v zip_low(u32v a, u32v b) { return (u32v)_mm256_unpacklo_epi32((__m256i)a, (__m256i)b); }
LANES_INLINE u32v zip_high(u32v a, u32v b) { return (u32v)_mm256_unpackhi_epi32((__m256i)a, (__m256i)b); }

#else

typedef wide products;

INLINE products products_of(i32v a, i32v b) { return wide_mul(a, b); }
INLINE products products_of_unsigned(u32v a, u32v b) { return wide_mul_unsigned(a, b); }
INLINE u32v products_low(products x) { return (u32v)wide_low(x); }
INLINE u32v products_high(products x) { return (u32v)wide_high(x); }

INLINE u32v gather(const void *from, ptrdiff_t stride __attribute__((unused))) { return *(const u32v *)from; }
INLINE void scatter(void *to, ptrdiff_t stride __attribute__((unused)), u32v x) { *(u32v *)to = x; }

INLINE u32v zip_low(u32v a, u32v b) { return SHUFFLE(a, b, 0, 4, 1, 5); }
INLINE u32v zip_high(u32v a, u32v b) { return SHUFFLE(a, b, 2, 6, 3, 7); }

#endif

LANES_INLINE products products_add(products a, products b) {
  return (products){a.first + b.first, a.second + b.second};
}

// As products_of, where each odd lane of b equals the one before it.
LANES_INLINE products products_of_pairs(i32v a, i32v b) {
#if defined(LANES_AVX512)
  return (products){products_of(a, b).first, (u64v)_mm512_mul_epi32(odd_words((__m512i)a), (__m512i)b)};
#elif defined(LANES_AVX2)
  return (products){products_of(a, b).first, (u64v)_mm256_mul_epi32(odd_words((__m256i)a), (__m256i)b)};
#else
  return products_of(a, b);
#endif
}

// From [0, 2 bound) to [0, bound), for a bound of at most 2^31.
LANES_INLINE u32v reduce_once(u32v x, u32v bound) {
  const u32v less = x - bound;
#if defined(LANES_AVX512)
  return (u32v)_mm512_min_epu32((__m512i)x, (__m512i)less);
#elif defined(LANES_AVX2)
  return (u32v)_mm256_min_epu32((__m256i)x, (__m256i)less);
#elif defined(__wasm_simd128__)
  return (u32v)wasm_u32x4_min((v128_t)x, (v128_t)less);
#elif defined(__SSE4_1__)
  return (u32v)_mm_min_epu32((__m128i)x, (__m128i)less);
#else
  return less + (bound & (u32v)((i32v)less >> 31));
#endif
}

// In each group, lane j of x[i] changes places with lane i of x[j].
LANES_INLINE void transpose_groups(u32v x[4]) {
  const u32v a = zip_low(x[0], x[2]), b = zip_high(x[0], x[2]);
  const u32v c = zip_low(x[1], x[3]), d = zip_high(x[1], x[3]);
  x[0] = zip_low(a, c);
  x[1] = zip_high(a, c);
  x[2] = zip_low(b, d);
  x[3] = zip_high(b, d);
}

// A square is sixteen 128-bit vectors, as four rows of four. These count it in whole vectors.
enum { SQUARE_WIDTH = 4 / GROUPS, SQUARE_LENGTH = 4 * SQUARE_WIDTH };

// Rows become columns.
LANES_INLINE void transpose_square(i32v out[SQUARE_LENGTH], const i32v in[SQUARE_LENGTH]) {
#if defined(LANES_AVX512)
  __m512i halves[4];
  UNROLL for (size_t i = 0; i < 4; i += 2) {
    halves[i] = _mm512_shuffle_i32x4((__m512i)in[i], (__m512i)in[i + 1], 0x44);
    halves[i + 1] = _mm512_shuffle_i32x4((__m512i)in[i], (__m512i)in[i + 1], 0xEE);
  }
  UNROLL for (size_t i = 0; i < 2; i++) {
    out[2 * i] = (i32v)_mm512_shuffle_i32x4(halves[i], halves[i + 2], 0x88);
    out[2 * i + 1] = (i32v)_mm512_shuffle_i32x4(halves[i], halves[i + 2], 0xDD);
  }
#else
  UNROLL for (size_t i = 0; i < SQUARE_LENGTH; i++) {
    const i32x4 *first = (const i32x4 *)in + i % SQUARE_WIDTH * GROUPS * 4 + i / SQUARE_WIDTH;
    out[i] = (i32v)gather(first, 4 * sizeof *first);
  }
#endif
}

#endif
