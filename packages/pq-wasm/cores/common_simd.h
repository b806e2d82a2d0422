// 128-bit vectors: SIMD128 in WebAssembly, SSE or NEON natively, and scalar code where there is none.
#ifndef RAINFOREST_COMMON_SIMD_H
#define RAINFOREST_COMMON_SIMD_H

#include "common.h"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE4_1__)
#include <smmintrin.h>
#endif

// Aligned to 16 bytes. A pointer to one may view an aligned array of scalars.
#define VECTOR __attribute__((vector_size(16), may_alias))
typedef uint8_t u8x16 VECTOR;
typedef int16_t i16x8 VECTOR;
typedef uint16_t u16x8 VECTOR;
typedef int32_t i32x4 VECTOR;
typedef uint32_t u32x4 VECTOR;
typedef int64_t i64x2 VECTOR;
typedef uint64_t u64x2 VECTOR;
typedef double f64x2 VECTOR;

#define SHUFFLE __builtin_shufflevector

INLINE i32x4 splat32(int32_t value) { return (i32x4){value, value, value, value}; }

// Four 64-bit lanes, modulo 2^64. Their order is whichever the machine multiplies fastest, so read them
// only through wide_low and wide_high.
typedef struct {
  u64x2 first, second;
} wide;

#if defined(__wasm_simd128__)

// Given the intrinsic, LLVM widens a factor outside its loop and then multiplies in 64 bits, which x86-64 and
// arm64 must emulate.
#define WIDE_MUL(product, a, b, sign)                                 \
  __asm__("local.get %2\nlocal.get %3\ni64x2.extmul_low_i32x4_" sign  \
          "\n"                                                        \
          "local.get %2\nlocal.get %3\ni64x2.extmul_high_i32x4_" sign \
          "\n"                                                        \
          "local.set %1\nlocal.set %0"                                \
          : "=r"(product.first), "=r"(product.second)                 \
          : "r"(a), "r"(b))

INLINE wide wide_mul(i32x4 a, i32x4 b) {
  wide product;
  WIDE_MUL(product, a, b, "s");
  return product;
}

INLINE wide wide_mul_unsigned(u32x4 a, u32x4 b) {
  wide product;
  WIDE_MUL(product, a, b, "u");
  return product;
}

INLINE i32x4 wide_low(wide x) { return SHUFFLE((i32x4)x.first, (i32x4)x.second, 0, 2, 4, 6); }
INLINE i32x4 wide_high(wide x) { return SHUFFLE((i32x4)x.first, (i32x4)x.second, 1, 3, 5, 7); }

#elif defined(__SSE4_1__)

INLINE __m128i odd_lanes(__m128i x) { return _mm_shuffle_epi32(x, 0xF5); }

INLINE wide wide_mul(i32x4 a, i32x4 b) {
  return (wide){(u64x2)_mm_mul_epi32((__m128i)a, (__m128i)b),
                (u64x2)_mm_mul_epi32(odd_lanes((__m128i)a), odd_lanes((__m128i)b))};
}

INLINE wide wide_mul_unsigned(u32x4 a, u32x4 b) {
  return (wide){(u64x2)_mm_mul_epu32((__m128i)a, (__m128i)b),
                (u64x2)_mm_mul_epu32(odd_lanes((__m128i)a), odd_lanes((__m128i)b))};
}

INLINE i32x4 wide_low(wide x) {
  return (i32x4)_mm_blend_epi16((__m128i)x.first, (__m128i)(x.second << 32), 0xCC);
}

INLINE i32x4 wide_high(wide x) {
  return (i32x4)_mm_blend_epi16((__m128i)(x.first >> 32), (__m128i)x.second, 0xCC);
}

#else

INLINE wide wide_mul(i32x4 a, i32x4 b) {
  return (wide){(u64x2)((i64x2){a[0], a[1]} * (i64x2){b[0], b[1]}),
                (u64x2)((i64x2){a[2], a[3]} * (i64x2){b[2], b[3]})};
}

INLINE wide wide_mul_unsigned(u32x4 a, u32x4 b) {
  return (wide){(u64x2){a[0], a[1]} * (u64x2){b[0], b[1]}, (u64x2){a[2], a[3]} * (u64x2){b[2], b[3]}};
}

INLINE i32x4 wide_low(wide x) { return SHUFFLE((i32x4)x.first, (i32x4)x.second, 0, 2, 4, 6); }
INLINE i32x4 wide_high(wide x) { return SHUFFLE((i32x4)x.first, (i32x4)x.second, 1, 3, 5, 7); }

#endif

INLINE wide wide_add(wide a, wide b) { return (wide){a.first + b.first, a.second + b.second}; }

// Products modulo 2^32, which signed lanes do not promise.
INLINE i32x4 mul_low(i32x4 a, i32x4 b) { return (i32x4)((u32x4)a * (u32x4)b); }
INLINE i32x4 mul_high(i32x4 a, i32x4 b) { return wide_high(wide_mul(a, b)); }

#endif
