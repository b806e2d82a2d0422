#include "proof_builder.h"

// A form has at most 2^13 coefficients below 2^32, so every value, and every range of values, fits.
enum { VALUE_BITS = 47 };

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

static int64_t centre(uint64_t x, uint64_t p) { return (int64_t)(2 * x < p ? x : x - p); }

static void refuse(Builder *builder, ProofRule rule) {
  if (builder->rule == PROOF_OK) builder->rule = rule;
}

static uint64_t witness_bit(const Builder *builder, size_t bit) {
  return (uint64_t)builder->witness[bit / 8] >> bit % 8 & 1;
}

void proof_builder_start(Builder *builder, uint32_t p, RingPoly *linear, shake256 *weights) {
  zero_bytes(builder, sizeof *builder);
  builder->p = p;
  builder->linear = linear;
  builder->weights = weights;
}

uint64_t proof_integer_weight(Integer x, size_t bit) {
  const uint64_t power = UINT64_C(1) << bit;
  return bit + 1 < x.width ? power : x.span - power + 1;
}

Integer proof_builder_integer(Builder *builder, int64_t low, int64_t high, int64_t value) {
  Integer x = {.first = builder->bits, .low = low, .span = (uint64_t)(high - low)};
  while (x.span >> x.width) x.width++;
  if (x.first + x.width > PROOF_MAX_BITS) {
    refuse(builder, PROOF_RULE_SIZE);
    return (Integer){0};
  }
  builder->bits += x.width;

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
  if (builder->linear) proof_sample_uniform(&builder->weight, 1, builder->weights);
}

// Only a statement that has passed `wrap` is folded, so a coefficient is then within (-q, q).
static uint64_t weigh(const Builder *builder, uint64_t total, int64_t coefficient) {
  return zq_add(total, zq_multiply(builder->weight, zq_from_signed(coefficient)));
}

static void emit_term(Builder *builder, size_t bit, int64_t coefficient) {
  builder->magnitude += (uint64_t)(coefficient < 0 ? -coefficient : coefficient);
  if (!builder->linear) return;
  uint64_t *total = &builder->linear[bit / PROOF_DEGREE].at[bit % PROOF_DEGREE];
  *total = weigh(builder, *total, coefficient);
}

static void finish_equation(Builder *builder, int64_t constant) {
  builder->magnitude += (uint64_t)(constant < 0 ? -constant : constant);
  if (builder->magnitude >= PROOF_Q) refuse(builder, PROOF_RULE_WRAP);
  if (builder->linear) builder->constant = weigh(builder, builder->constant, constant);
}

static void accumulate(const Builder *builder, uint32_t *total, uint64_t a, uint64_t b) {
  *total = (uint32_t)((*total + a * b) % builder->p);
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
    least += coefficient < 0 ? coefficient : 0;
    most += coefficient > 0 ? coefficient : 0;
    value += coefficient * (int64_t)witness_bit(builder, bit);
    emit_term(builder, bit, coefficient);
  }
  builder->form_constant = 0;

  const int64_t low = floor_divide(least, p);
  const int64_t above_low = (int64_t)divide_secret((uint64_t)(value - p * low), builder->p).quotient;
  const Integer quotient = proof_builder_integer(builder, low, floor_divide(most, p), low + above_low);
  for (size_t i = 0; i < quotient.width; i++)
    emit_term(builder, quotient.first + i, -p * (int64_t)proof_integer_weight(quotient, i));
  finish_equation(builder, constant - p * low);
}
