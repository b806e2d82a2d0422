#include "proof_builder.h"

// A form has at most 2^13 coefficients below 2^32, so every value, and every range of values, fits.
enum { VALUE_BITS = 47, HALF_BITS = PROOF_Q_BITS / 2 };

typedef struct {
  uint64_t quotient, remainder;
} Division;

// Long division, because a processor's takes a time that depends on the dividend.
static Division divide_secret(uint64_t x, uint64_t p) {
  Division result = {0};
  for (size_t bit = VALUE_BITS; bit-- > 0;) {
    const uint64_t reduced = 2 * result.remainder + (x >> bit & 1) - p, borrow = reduced >> 63;
    result.remainder = reduced + (p & -borrow);
    result.quotient = 2 * result.quotient + 1 - borrow;
  }
  return result;
}

static int64_t floor_divide(int64_t x, int64_t p) { return x / p - (x % p < 0); }

// A branch here, or in size_of, would go either way at random, and so be slow.
static int64_t centre(uint64_t x, uint64_t p) { return (int64_t)(x - (p & -((p - 1 - 2 * x) >> 63))); }

static uint64_t size_of(int64_t x) { return (uint64_t)((x ^ (x >> 63)) - (x >> 63)); }

static void refuse(Builder *builder, ProofRule rule) {
  if (builder->rule == PROOF_OK) builder->rule = rule;
}

static uint64_t witness_bit(const Builder *builder, size_t bit) {
  return (uint64_t)builder->witness[bit / 8] >> bit % 8 & 1;
}

void proof_builder_start(Builder *builder, uint32_t p, bool has_witness, Folding folding) {
  zero_bytes(builder, sizeof *builder);
  builder->p = p;
  builder->reciprocal = (UINT64_C(1) << 32) / p;
  builder->has_witness = has_witness;
  builder->folding = folding;
}

Integer proof_builder_integer(Builder *builder, int64_t low, int64_t high, int64_t value) {
  Integer x = {.first = builder->bits, .low = low, .span = (uint64_t)(high - low)};
  while (x.span >> x.width) x.width++;
  if (x.first + x.width > PROOF_MAX_BITS) {
    refuse(builder, PROOF_RULE_SIZE);
    return (Integer){0};
  }
  builder->bits += x.width;
  if (!builder->has_witness) return x;

  uint64_t rest = (uint64_t)(value - low);
  builder->strays |= (rest | (x.span - rest)) >> 63;
  for (size_t i = x.width; i-- > 0;) {
    const uint64_t set = 1 - ((rest - (UINT64_C(1) << i)) >> 63);
    rest -= proof_integer_weight(x, i) & -set;
    builder->witness[(x.first + i) / 8] |= (uint8_t)(set << (x.first + i) % 8);
  }
  return x;
}

static void start_equation(Builder *builder) {
  builder->equations++;
  builder->magnitude = 0;
  for (size_t j = 0; j < PROOF_FOLDS && builder->folding.weights; j++) {
    proof_sample_uniform(&builder->weight.at[j], 1, &builder->folding.weights[j]);
    builder->shifted_weight.at[j] = zq_shrink(builder->weight.at[j] << HALF_BITS);
  }
}

// Only a statement that has passed `wrap` is folded, so a coefficient is then within (-q, q).
INLINE void weigh(FoldLanes *total, const Builder *builder, int64_t coefficient) {
  const uint64_t residue = zq_from_signed(coefficient);
  const uint64_t low = residue % (1 << HALF_BITS), high = residue >> HALF_BITS;
  UNROLL for (size_t j = 0; j < PROOF_FOLDS; j++) {
    total->at[j] =
        zq_shrink(total->at[j] + builder->weight.at[j] * low + builder->shifted_weight.at[j] * high);
  }
}

INLINE void emit_term(Builder *builder, size_t bit, int64_t coefficient) {
  builder->magnitude += size_of(coefficient);
  if (builder->folding.linear) weigh(&builder->folding.linear[bit], builder, coefficient);
}

static void finish_equation(Builder *builder, int64_t constant) {
  builder->magnitude += size_of(constant);
  if (builder->magnitude >= PROOF_Q) refuse(builder, PROOF_RULE_WRAP);
  if (builder->folding.constant) weigh(builder->folding.constant, builder, constant);
}

// Of public numbers. Barrett's reduction spares a small modulus the division.
INLINE void accumulate(const Builder *builder, uint32_t *total, uint64_t a, uint64_t b) {
  const uint64_t p = builder->p, sum = *total + a * b;
  const uint64_t rest = sum >> 32 ? sum % p : sum - (sum * builder->reciprocal >> 32) * p;
  *total = (uint32_t)(rest - (p & -((p - 1 - rest) >> 63)));
}

void proof_builder_add_constant(Builder *builder, uint64_t constant) {
  accumulate(builder, &builder->form_constant, constant, 1);
}

void proof_builder_add(Builder *builder, Integer x, uint64_t factor) {
  if (x.low) accumulate(builder, &builder->form_constant, factor, builder->p + (uint64_t)x.low);
  for (size_t i = 0; i < x.width; i++)
    accumulate(builder, &builder->form[x.first + i], factor, proof_integer_weight(x, i));
}

void proof_builder_add_product(Builder *builder, Integer x, Integer y) {
  for (size_t i = 0; i < x.width; i++) {
    for (size_t j = 0; j < y.width; j++) {
      const uint64_t a = witness_bit(builder, x.first + i), b = witness_bit(builder, y.first + j);
      const size_t both = proof_builder_integer(builder, 0, 1, (int64_t)(a & b)).first;
      const size_t either = proof_builder_integer(builder, 0, 1, (int64_t)(a ^ b)).first;
      start_equation(builder);
      emit_term(builder, x.first + i, 1);
      emit_term(builder, y.first + j, 1);
      emit_term(builder, both, -2);
      emit_term(builder, either, -1);
      finish_equation(builder, 0);
      accumulate(builder, &builder->form[both], proof_integer_weight(x, i), proof_integer_weight(y, j));
    }
  }
}

uint64_t proof_builder_value(const Builder *builder) {
  if (!builder->has_witness) return 0;
  uint64_t value = builder->form_constant;
  for (size_t bit = 0; bit < builder->bits; bit++) value += builder->form[bit] * witness_bit(builder, bit);
  return divide_secret(value, builder->p).remainder;
}

void proof_builder_zero(Builder *builder) {
  const int64_t p = (int64_t)builder->p, constant = centre(builder->form_constant, builder->p);
  int64_t least = constant, most = constant, value = constant;
  start_equation(builder);
  for (size_t bit = 0; bit < builder->bits; bit++) {
    if (builder->form[bit] == 0) continue;
    const int64_t coefficient = centre(builder->form[bit], builder->p);
    builder->form[bit] = 0;
    least += coefficient & (coefficient >> 63);
    most += coefficient & ~(coefficient >> 63);
    if (builder->has_witness) value += coefficient * (int64_t)witness_bit(builder, bit);
    emit_term(builder, bit, coefficient);
  }
  builder->form_constant = 0;

  const int64_t low = floor_divide(least, p);
  const int64_t above_low =
      builder->has_witness ? (int64_t)divide_secret((uint64_t)(value - p * low), builder->p).quotient : 0;
  const Integer quotient = proof_builder_integer(builder, low, floor_divide(most, p), low + above_low);
  for (size_t i = 0; i < quotient.width; i++)
    emit_term(builder, quotient.first + i, -p * (int64_t)proof_integer_weight(quotient, i));
  finish_equation(builder, constant - p * low);
}
