// Turns claims about integers modulo p into equations on bits (docs/specifications/proofs.md, "From integers
// to bits"). The equations are never stored: a statement is built once to count its bits, and again to fold
// it. What is allocated and emitted depends on the statement alone, and no value steers a branch or an
// address.
#ifndef RAINFOREST_PROOF_BUILDER_H
#define RAINFOREST_PROOF_BUILDER_H

#include "proof_engine.h"

enum { PROOF_MAX_BITS = PROOF_MAX_M * PROOF_DEGREE };

// low plus a weighted sum of the `width` bits from `first` on, which covers exactly [low, low + span].
typedef struct {
  size_t first, width;
  int64_t low;
  uint64_t span;
} Integer;

// The arguments of ProofStatement's `combine`, or zeros when a statement is only counted.
typedef struct {
  FoldLanes *linear, *constant;
  shake256 *weights;
} Folding;

typedef struct {
  uint64_t p, reciprocal;  // floor(2^32 / p)
  size_t bits, equations;
  // The first refusal. The calls that follow one are safe, and their results mean nothing.
  ProofRule rule;

  // The bits of the values given. `strays` is not 0 if one of them was outside its range.
  bool has_witness;
  uint8_t witness[PROOF_MAX_BITS / 8];
  uint64_t strays;

  // The form being summed, modulo p.
  uint32_t form[PROOF_MAX_BITS], form_constant;

  // The equation being emitted: its weight in each fold, those times 2^20, and the sum of its terms' sizes.
  FoldLanes weight, shifted_weight;
  uint64_t magnitude;

  Folding folding;
} Builder;

void proof_builder_start(Builder *builder, uint32_t p, bool has_witness, Folding folding);

Integer proof_builder_integer(Builder *builder, int64_t low, int64_t high, int64_t value);

INLINE uint64_t proof_integer_weight(Integer x, size_t bit) {
  const uint64_t power = UINT64_C(1) << bit;
  return bit + 1 < x.width ? power : x.span - power + 1;
}

// Of integers that were allocated in a row with the range of the first, the one at `index`.
INLINE Integer proof_integer_at(Integer first, size_t index) {
  first.first += index * first.width;
  return first;
}

// These add to the form. A factor is below p, and x lies within (-p, p).
void proof_builder_add(Builder *builder, Integer x, uint64_t factor);
void proof_builder_add_constant(Builder *builder, uint64_t constant);
// For x and y from 0 up. Allocates two bits, and emits one equation, for each pair of their bits.
void proof_builder_add_product(Builder *builder, Integer x, Integer y);

// The form's value under the witness, in [0, p), or 0 without one.
uint64_t proof_builder_value(const Builder *builder);

// Emits "the form is 0 modulo p", and empties the form.
void proof_builder_zero(Builder *builder);

#endif
