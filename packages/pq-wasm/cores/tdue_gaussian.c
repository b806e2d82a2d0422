#include "tdue_gaussian.h"

enum {
  DIMENSION = GADGET_COLUMNS,
  BASE = 1 << DIGIT_BITS,
  WINDOW = 36,  // SampleZ weighs the integers from floor(centre) - BELOW on
  BELOW = 17,
  BATCH = 4,  // vectors sampled side by side, to hide the latency of each one's chain of products
};

// What Klein's sampler needs of one basis vector b, with Gram-Schmidt vector b* and sigma = SIGMA_GADGET /
// |b*|.
typedef struct {
  f64x2 basis[DIMENSION];
  f64x2 to_centre[DIMENSION];  // -b* / |b*|^2
  f64x2 inverse_variance;
  f64x2 weights[WINDOW];  // exp(-(h - BELOW)^2 / (2 sigma^2))
} plane;

static plane planes[DIMENSION];

// The base-512 digits of v0 + P0 * (v1 + P1 * v2), by way of three limbs of 27 bits.
INLINE void to_digits(int32_t out[DIMENSION], int32_t v0, int32_t v1, int32_t v2) {
  const int64_t limb_mask = (1 << RESIDUE_BITS) - 1, upper = v1 + (int64_t)P1 * v2;
  const int64_t low = v0 + P0 * (upper & limb_mask),
                high = (low >> RESIDUE_BITS) + P0 * (upper >> RESIDUE_BITS);
  UNROLL for (int i = 0; i < DIMENSION; i++) {
    out[i] = (int32_t)((i < 3 ? low >> (DIGIT_BITS * i) : high >> (DIGIT_BITS * (i - 3))) & (BASE - 1));
  }
}

INLINE f64x2 dot(const f64x2 a[DIMENSION], const f64x2 b[DIMENSION]) {
  f64x2 sum = a[0] * b[0];
  UNROLL for (size_t k = 1; k < DIMENSION; k++) sum += a[k] * b[k];
  return sum;
}

void tdue_gaussian_init(void) {
  int32_t modulus[DIMENSION];
  to_digits(modulus, 0, 0, P2);
  for (size_t k = 0; k < DIMENSION; k++) planes[DIMENSION - 1].basis[k] = both(modulus[k]);
  for (size_t i = 0; i + 1 < DIMENSION; i++) {
    planes[i].basis[i] = both(BASE);
    planes[i].basis[i + 1] = both(-1);
  }

  f64x2 orthogonal[DIMENSION][DIMENSION];
  for (size_t i = 0; i < DIMENSION; i++) {
    copy_bytes(orthogonal[i], planes[i].basis, sizeof orthogonal[i]);
    for (size_t earlier = 0; earlier < i; earlier++) {
      const f64x2 share = dot(orthogonal[i], planes[earlier].to_centre);
      for (size_t k = 0; k < DIMENSION; k++) orthogonal[i][k] += share * orthogonal[earlier][k];
    }
    const f64x2 squared_norm = dot(orthogonal[i], orthogonal[i]);
    for (size_t k = 0; k < DIMENSION; k++) planes[i].to_centre[k] = -orthogonal[i][k] / squared_norm;
    planes[i].inverse_variance = squared_norm / (SIGMA_GADGET * SIGMA_GADGET);
    for (int h = 0; h < WINDOW; h++) {
      planes[i].weights[h] = real_exp(-0.5 * (h - BELOW) * (h - BELOW) * planes[i].inverse_variance);
    }
  }
}

// Box and Muller's method, on consecutive words.
void tdue_normals(real_poly *out, const uniform_row *uniform) {
  for (size_t t = 0; t < REAL_PAIRS; t += 2) {
    const u64x2 a = uniform->pair[t], b = uniform->pair[t + 1];
    const f64x2 radius = real_sqrt(-2 * real_log(1 - real_uniform(SHUFFLE(a, b, 0, 2))));
    const complex_pair point = complex_scale(on_circle(real_uniform(SHUFFLE(a, b, 1, 3))), radius);
    out->pair[t] = SHUFFLE(point.re, point.im, 0, 2);
    out->pair[t + 1] = SHUFFLE(point.re, point.im, 1, 3);
  }
}

typedef struct {
  f64x2 z[BATCH][DIMENSION], sums[WINDOW][BATCH];
  int32_t digits[2][DIMENSION];
} batch;

// One step of Klein's sampler: SampleZ along a plane, always over its whole window. The weight of integer h
// is in proportion to weights[h] * ratio^h, which takes one exponential a sample.
INLINE void step_along(batch *state, const plane *along, const u64x2 uniform[BATCH]) {
  f64x2 whole[BATCH], ratio[BATCH], power[BATCH], total[BATCH];
  UNROLL for (size_t v = 0; v < BATCH; v++) {
    const f64x2 centre = dot(state->z[v], along->to_centre);
    whole[v] = real_floor(centre);
    ratio[v] = real_exp_small((centre - whole[v]) * along->inverse_variance);
    power[v] = both(1);
    total[v] = both(0);
  }
  for (size_t h = 0; h < WINDOW; h++) {
    UNROLL for (size_t v = 0; v < BATCH; v++) {
      state->sums[h][v] = total[v] += power[v] * along->weights[h];
      power[v] *= ratio[v];
    }
  }
  UNROLL for (size_t v = 0; v < BATCH; v++) {
    const f64x2 threshold = real_uniform(uniform[v]) * total[v];
    u64x2 passed = {0};
    UNROLL for (size_t h = 0; h < WINDOW - 1; h++) passed -= (u64x2)(state->sums[h][v] <= threshold);
    const f64x2 sample = whole[v] + real_of(passed - BELOW);
    UNROLL for (size_t k = 0; k < DIMENSION; k++) state->z[v][k] += sample * along->basis[k];
  }
}

void tdue_sample_gadget(poly z[GADGET_COLUMNS], const poly digits[PRIME_COUNT],
                        const uniform_row uniform[GADGET_COLUMNS]) {
  batch state;
  for (size_t first = 0; first < REAL_PAIRS; first += BATCH) {
    for (size_t v = 0; v < BATCH; v++) {
      for (size_t lane = 0, t = 2 * (first + v); lane < 2; lane++, t++) {
        to_digits(state.digits[lane], digits[0].at[t], digits[1].at[t], digits[2].at[t]);
      }
      for (size_t k = 0; k < DIMENSION; k++) state.z[v][k] = (f64x2){state.digits[0][k], state.digits[1][k]};
    }
    for (size_t i = DIMENSION; i-- > 0;) step_along(&state, &planes[i], &uniform[i].pair[first]);
    for (size_t k = 0; k < DIMENSION; k++) {
      for (size_t v = 0; v < BATCH; v += 2) {
        z[k].vector[(first + v) / 2] = nearest_integers(state.z[v][k], state.z[v + 1][k]);
      }
    }
  }
  wipe(&state, sizeof state);
}
