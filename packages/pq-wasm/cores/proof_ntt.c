#include "proof_ntt.h"

#include "common_lanes.h"

enum { STEP = sizeof(u32x4), VECTORS = PROOF_DEGREE / GROUPS };

static const NttTables *const tables = &proof_ntt_tables;

typedef struct {
  u32v value, quotient;
} Multiplier;

LANES_INLINE Multiplier multiplier(const Factor *first, ptrdiff_t stride) {
  return (Multiplier){gather(&first->value, stride), gather(&first->quotient, stride)};
}

LANES_INLINE u32v high_product(u32v a, u32v b) { return products_high(products_of_unsigned(a, b)); }

// For any x; the result is in [0, 2p).
LANES_INLINE u32v times(u32v x, Multiplier by, u32v p) {
  return x * by.value - high_product(x, by.quotient) * p;
}

// Harvey's butterfly, which keeps values in [0, 4p).
LANES_INLINE void divide(u32v *low, u32v *high, Multiplier root, u32v p) {
  const u32v twice = p + p, a = reduce_once(*low, twice), b = times(*high, root, p);
  *low = a + b;
  *high = a - b + twice;
}

// Values stay in [0, 2p).
LANES_INLINE void merge(u32v *low, u32v *high, Multiplier root, u32v p) {
  const u32v twice = p + p, a = *low, b = *high;
  *low = reduce_once(a + b, twice);
  *high = times(b - a + twice, root, p);
}

// Two levels, across the quarters of each of `blocks` equal blocks. The inverse reads each level's roots
// backwards.
LANES_INLINE void two_levels(u32v *at, size_t blocks, bool is_inverse, u32v p) {
  const size_t quarter = VECTORS / 4 / blocks;
  for (size_t block = 0; block < blocks; block++, at += 4 * quarter) {
    const size_t root = is_inverse ? 2 * blocks - 1 - block : blocks + block;
    const Multiplier whole = multiplier(&tables->roots[root], 0);
    const Multiplier left = multiplier(&tables->roots[2 * root + is_inverse], 0);
    const Multiplier right = multiplier(&tables->roots[2 * root + !is_inverse], 0);
    for (size_t k = 0; k < quarter; k++) {
      u32v x[4];
      UNROLL for (size_t i = 0; i < 4; i++) x[i] = at[k + i * quarter];
      if (is_inverse) {
        merge(&x[0], &x[1], left, p);
        merge(&x[2], &x[3], right, p);
        UNROLL for (size_t i = 0; i < 2; i++) merge(&x[i], &x[i + 2], whole, p);
      } else {
        UNROLL for (size_t i = 0; i < 2; i++) divide(&x[i], &x[i + 2], whole, p);
        divide(&x[0], &x[1], left, p);
        divide(&x[2], &x[3], right, p);
      }
      UNROLL for (size_t i = 0; i < 4; i++) at[k + i * quarter] = x[i];
    }
  }
}

void KERNEL(proof_ntt_forward)(Spectrum *x) {
  const u32v p = gather(&tables->primes, 0);
  for (size_t blocks = 1; blocks < PROOF_DEGREE / 2; blocks *= 4) two_levels((u32v *)x->at, blocks, false, p);
  for (size_t k = 0; k < PROOF_DEGREE; k += 2 * GROUPS) {
    u32v pair[2] = {gather(&x->at[k], 2 * STEP), gather(&x->at[k + 1], 2 * STEP)};
    divide(&pair[0], &pair[1], multiplier(&tables->roots[(PROOF_DEGREE + k) / 2], sizeof(Factor)), p);
    UNROLL for (size_t i = 0; i < 2; i++) {
      scatter(&x->at[k + i], 2 * STEP, reduce_once(reduce_once(pair[i], p + p), p));
    }
  }
}

// x / 2^32 modulo p, in [0, p), for x below 16 p^2.
LANES_INLINE u32v montgomery(products x, u32v p, u32v p_inverse) {
  const u32v high = reduce_once(reduce_once(products_high(x), p + p), p);
  return reduce_once(high + p - high_product(products_low(x) * p_inverse, p), p);
}

// In bit-reversed order, the spectrum of a* is that of a read backwards.
LANES_INLINE void add_terms(products sums[VECTORS], const Spectrum *a, bool conjugate, const Spectrum *b,
                            size_t terms) {
  for (size_t k = 0; k < VECTORS; k++) {
    products sum = sums[k];
    UNROLL for (size_t i = 0; i < terms; i++) {
      const u32v left =
          conjugate ? gather(&a[i].at[PROOF_DEGREE - 1 - GROUPS * k], -STEP) : ((const u32v *)a[i].at)[k];
      sum = products_add(sum, products_of_unsigned(left, ((const u32v *)b[i].at)[k]));
    }
    sums[k] = sum;
  }
}

// The matrices outgrow the caches, so few spectra are read at once, each from end to end.
LANES_INLINE void accumulate(RingSum *to, const Spectrum *a, bool conjugate, const Spectrum *b,
                             size_t count) {
  enum { TERMS_IN_64_BITS = 16, AT_ONCE = 4 };
  const u32v p = gather(&tables->primes, 0), p_inverse = gather(&tables->prime_inverses, 0);
  u32v *total = (u32v *)to->at;
  products sums[VECTORS];
  zero_bytes(sums, sizeof sums);
  for (size_t i = 0; i < count;) {
    const size_t end = i + TERMS_IN_64_BITS < count ? i + TERMS_IN_64_BITS : count;
    for (; i + AT_ONCE <= end; i += AT_ONCE) add_terms(sums, a + i, conjugate, b + i, AT_ONCE);
    for (; i < end; i++) add_terms(sums, a + i, conjugate, b + i, 1);
    for (size_t k = 0; k < VECTORS; k++)
      total[k] = reduce_once(total[k] + montgomery(sums[k], p, p_inverse), p);
    wipe(sums, sizeof sums);
  }
}

void KERNEL(proof_ntt_accumulate)(RingSum *to, const Spectrum *a, bool conjugate, const Spectrum *b,
                                  size_t count) {
  if (conjugate) {
    accumulate(to, a, true, b, count);
  } else {
    accumulate(to, a, false, b, count);
  }
}

// x times 2^40, which is 195 = 3 * 65 modulo q.
LANES_INLINE u64v wrapped(u64v x) {
  x += x << 1;
  return x + (x << 6);
}

// low + 2^20 high modulo q, for two numbers below 2^53.
LANES_INLINE u64v join_halves(u64v low, u64v high) {
  const uint64_t mask = (UINT64_C(1) << PROOF_Q_BITS) - 1;
  const u64v sum = low + (high << HALF_BITS & mask) + wrapped(high >> HALF_BITS);
  const u64v less = (sum & mask) + wrapped(sum >> PROOF_Q_BITS) - PROOF_Q;
  return less + (PROOF_Q & -(less >> 63));
}

// The explicit CRT: the integer is the sum of y_i P/p_i, less P times the whole number nearest to the sum of
// y_i/p_i. It is below 2^96 and P is near 2^120, so dividing by 2^30 in place of p_i finds that number.
LANES_INLINE products recombine(const u32v y[PRIME_COUNT]) {
  const u32v wraps = (((y[0] + y[1] + y[2] + y[3]) >> (PRIME_BITS - 1)) + 1) >> 1;
  products low = products_of_unsigned(wraps, gather(&tables->minus_product.low, 0));
  products high = products_of_unsigned(wraps, gather(&tables->minus_product.high, 0));
  UNROLL for (size_t i = 0; i < PRIME_COUNT; i++) {
    low = products_add(low, products_of_unsigned(y[i], gather(&tables->cofactors[i].low, 0)));
    high = products_add(high, products_of_unsigned(y[i], gather(&tables->cofactors[i].high, 0)));
  }
  return (products){join_halves(low.first, high.first), join_halves(low.second, high.second)};
}

void KERNEL(proof_ntt_inverse)(RingPoly *out, RingSum *sum) {
  const u32v p = gather(&tables->primes, 0);
  for (size_t k = 0; k < PROOF_DEGREE; k += 2 * GROUPS) {
    u32v pair[2] = {gather(&sum->at[k], 2 * STEP), gather(&sum->at[k + 1], 2 * STEP)};
    const Factor *root = &tables->roots[PROOF_DEGREE - 1 - k / 2];
    merge(&pair[0], &pair[1], multiplier(root, -(ptrdiff_t)sizeof(Factor)), p);
    UNROLL for (size_t i = 0; i < 2; i++) scatter(&sum->at[k + i], 2 * STEP, pair[i]);
  }
  for (size_t blocks = PROOF_DEGREE / 8; blocks > 0; blocks /= 4)
    two_levels((u32v *)sum->at, blocks, true, p);

  // Four coefficients go at once, one in each lane.
  const Multiplier unscale = multiplier(&tables->unscale, 0);
  for (size_t k = 0; k < PROOF_DEGREE; k += 4 * GROUPS) {
    u32v y[4];
    UNROLL for (size_t i = 0; i < 4; i++) {
      y[i] = reduce_once(times(gather(&sum->at[k + i], 4 * STEP), unscale, p), p);
    }
    transpose_groups(y);
    const products values = recombine(y);
    const u32v low = products_low(values), high = products_high(values);
    scatter(&out->at[k], 2 * STEP, zip_low(low, high));
    scatter(&out->at[k + 2], 2 * STEP, zip_high(low, high));
  }
}
