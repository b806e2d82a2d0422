// The ring of FIPS 204, four polynomials at a time. Nothing here branches on a coefficient.
#ifndef RAINFOREST_THRESHOLD_RING_H
#define RAINFOREST_THRESHOLD_RING_H

#include "common_simd.h"
#include "threshold.h"

// Marks where a value that depends on secrets becomes public, for the constant-time test.
#ifdef THRESHOLD_MEMCHECK
#include <valgrind/memcheck.h>
#define DECLASSIFY(value) (void)VALGRIND_MAKE_MEM_DEFINED(&(value), sizeof(value))
#else
#define DECLASSIFY(value) (void)(value)
#endif

enum {
  Q = 8380417,
  DEGREE = 256,
  RANK = 4,
  TAU = 39,
  BETA = 78,
  OMEGA = 80,
  GAMMA1 = 1 << 17,
  GAMMA2 = (Q - 1) / 88,
  DROPPED_BITS = 13,
  IMAGE_BITS = 23,
  Z_BITS = 18,
  STRETCH = 3,
};

// A vector of four polynomials, one in each lane, so that no transform needs a shuffle.
typedef struct {
  i32x4 at[DEGREE];
} quad;

typedef struct {
  quad first, second;
} long_vector;

// Transformed.
typedef struct {
  quad column[RANK];
} matrix;

#define EACH_COEFFICIENT(i) for (size_t i = 0; i < DEGREE; i++)

// From 0 to q - 1, for |x| < 2^31 - 2^22.
INLINE i32x4 canonical(i32x4 x) {
  x -= ((x + (1 << 22)) >> 23) * Q;
  return x + ((x >> 31) & Q);
}

INLINE i32x4 centred(i32x4 x) { return canonical(x + Q / 2) - Q / 2; }

// t1 of Power2Round, for a canonical x.
INLINE i32x4 rounded_key(i32x4 x) { return (x + (1 << (DROPPED_BITS - 1)) - 1) >> DROPPED_BITS; }

// Takes coefficients up to 2^27 in size.
void threshold_ntt(quad *v);

// These take transformed factors, and give canonical coefficients. The first multiplies lane by lane.
void threshold_multiply(quad *product, const quad *left, const quad *right);
void threshold_apply(quad *product, const matrix *a, const quad *v);

// Image(v), canonical. It transforms the first half of v in place.
void threshold_image(quad *image, const matrix *a, long_vector *v);

// InBall, for a vector whose weighted squares sum to less than 2^63.
bool threshold_in_ball(const long_vector *v, uint64_t radius);

// Whether every coefficient is less than `bound` in size.
bool threshold_below(const quad *v, int32_t bound);

// SimpleBitPack, for coefficients that fit.
void threshold_pack(uint8_t *bytes, const quad *v, unsigned bits);
void threshold_unpack(quad *v, const uint8_t *bytes, unsigned bits);

// Adds a packed image, with no reduction.
void threshold_add_image(quad *sum, const uint8_t image[THRESHOLD_IMAGE_BYTES]);

// BitPack(z, gamma1 - 1, gamma1). Packing overwrites z.
void threshold_pack_z(uint8_t bytes[THRESHOLD_Z_BYTES], quad *z);
void threshold_unpack_z(quad *z, const uint8_t bytes[THRESHOLD_Z_BYTES]);

#endif
