#include "threshold_ring.h"

enum { ROOT = 1753, Q_INVERSE = 58728449 };  // of order 512 modulo q; modulo 2^32

// In Montgomery form, with R = 2^32, and in the order of FIPS 204, appendix B.
static int32_t zetas[DEGREE];

void EXPORT(threshold_init)(void) {
  int64_t power = ((int64_t)1 << 32) % Q;
  for (unsigned exponent = 0; exponent < DEGREE; exponent++, power = power * ROOT % Q) {
    unsigned reversed = 0;
    for (unsigned bit = 0; bit < 8; bit++) reversed |= (exponent >> bit & 1) << (7 - bit);
    zetas[reversed] = (int32_t)power;
  }
}

// x / R, less than q in size if x is less than 2^31 q.
INLINE i32x4 montgomery(wide x) {
  return wide_high(x) - mul_high(mul_low(wide_low(x), splat32(Q_INVERSE)), splat32(Q));
}

// Each layer adds less than q to a coefficient's size.
void threshold_ntt(quad *v) {
  for (size_t half = DEGREE / 2, m = 1; half > 0; half /= 2) {
    for (size_t start = 0; start < DEGREE; start += 2 * half) {
      const i32x4 zeta = splat32(zetas[m++]);
      for (size_t i = start; i < start + half; i++) {
        const i32x4 twisted = montgomery(wide_mul(v->at[i + half], zeta));
        v->at[i + half] = v->at[i] - twisted;
        v->at[i] += twisted;
      }
    }
  }
}

// Also multiplies by R, which a product has lost. Sizes start below q and double eight times, and 256 q <
// 2^31.
static void inverse_ntt(quad *v) {
  enum { R_SQUARED_OVER_DEGREE = 41978 };
  for (size_t half = 1, m = DEGREE; half < DEGREE; half *= 2) {
    for (size_t start = 0; start < DEGREE; start += 2 * half) {
      const i32x4 zeta = splat32(zetas[--m]);
      for (size_t i = start; i < start + half; i++) {
        const i32x4 difference = v->at[i + half] - v->at[i];
        v->at[i] += v->at[i + half];
        v->at[i + half] = montgomery(wide_mul(difference, zeta));
      }
    }
  }
  EACH_COEFFICIENT(i) v->at[i] = canonical(montgomery(wide_mul(v->at[i], splat32(R_SQUARED_OVER_DEGREE))));
}

void threshold_multiply(quad *product, const quad *left, const quad *right) {
  EACH_COEFFICIENT(i) product->at[i] = montgomery(wide_mul(left->at[i], right->at[i]));
  inverse_ntt(product);
}

void threshold_apply(quad *product, const matrix *a, const quad *v) {
  EACH_COEFFICIENT(i) {
    wide sum = {{0}, {0}};
    UNROLL for (int c = 0; c < RANK; c++) sum =
        wide_add(sum, wide_mul(a->column[c].at[i], splat32(v->at[i][c])));
    product->at[i] = montgomery(sum);
  }
  inverse_ntt(product);
}

void threshold_image(quad *image, const matrix *a, long_vector *v) {
  threshold_ntt(&v->first);
  threshold_apply(image, a, &v->first);
  EACH_COEFFICIENT(i) image->at[i] = canonical(image->at[i] + v->second.at[i]);
}

static uint64_t sum_of_squares(const quad *v) {
  wide sum = {{0}, {0}};
  EACH_COEFFICIENT(i) sum = wide_add(sum, wide_mul(v->at[i], v->at[i]));
  const u64x2 pair = sum.first + sum.second;
  return pair[0] + pair[1];
}

bool threshold_in_ball(const long_vector *v, uint64_t radius) {
  const uint64_t weight = STRETCH * STRETCH;
  return sum_of_squares(&v->first) + weight * sum_of_squares(&v->second) <= weight * radius * radius;
}

bool threshold_below(const quad *v, int32_t bound) {
  i32x4 outside = {0};
  EACH_COEFFICIENT(i) outside |= (v->at[i] >= bound) | (v->at[i] <= -bound);
  return (outside[0] | outside[1] | outside[2] | outside[3]) == 0;
}

// A polynomial fills whole 32-bit words at any width.
void threshold_pack(uint8_t *bytes, const quad *v, unsigned bits) {
  uint64_t pending = 0;
  unsigned count = 0;
  for (int lane = 0; lane < RANK; lane++) {
    EACH_COEFFICIENT(i) {
      pending |= (uint64_t)(uint32_t)v->at[i][lane] << count;
      count += bits;
      if (count < 32) continue;
      store32(bytes, (uint32_t)pending);
      bytes += 4;
      pending >>= 32;
      count -= 32;
    }
  }
}

void threshold_unpack(quad *v, const uint8_t *bytes, unsigned bits) {
  uint64_t pending = 0;
  unsigned count = 0;
  for (size_t lane = 0; lane < RANK; lane++) {
    EACH_COEFFICIENT(i) {
      if (count < bits) {
        pending |= (uint64_t)load32(bytes) << count;
        bytes += 4;
        count += 32;
      }
      store32((uint8_t *)&v->at[i] + 4 * lane, (uint32_t)pending & ((1u << bits) - 1));
      pending >>= bits;
      count -= bits;
    }
  }
}

void threshold_add_image(quad *sum, const uint8_t image[THRESHOLD_IMAGE_BYTES]) {
  quad term;
  threshold_unpack(&term, image, IMAGE_BITS);
  EACH_COEFFICIENT(i) sum->at[i] += term.at[i];
}

threshold_status EXPORT(threshold_check_images)(const uint8_t *images, size_t images_size) {
  if (images_size % THRESHOLD_IMAGE_BYTES != 0) return THRESHOLD_FORMAT;
  for (size_t at = 0; at < images_size; at += THRESHOLD_IMAGE_BYTES) {
    quad image;
    threshold_unpack(&image, images + at, IMAGE_BITS);
    if (!threshold_below(&image, Q)) return THRESHOLD_FORMAT;
  }
  return THRESHOLD_OK;
}

void threshold_pack_z(uint8_t bytes[THRESHOLD_Z_BYTES], quad *z) {
  EACH_COEFFICIENT(i) z->at[i] = GAMMA1 - z->at[i];
  threshold_pack(bytes, z, Z_BITS);
}

void threshold_unpack_z(quad *z, const uint8_t bytes[THRESHOLD_Z_BYTES]) {
  threshold_unpack(z, bytes, Z_BITS);
  EACH_COEFFICIENT(i) z->at[i] = GAMMA1 - z->at[i];
}
