// An entry point through which tests reach the builder's integers.
#include "proof_builder.h"

// Writes the width, whether the value strayed, and then each bit's weight and value.
void EXPORT(probe_integer)(int32_t *out, int32_t low, int32_t high, int32_t value, Builder *builder) {
  proof_builder_start(builder, 2, true, (Folding){0});
  const Integer x = proof_builder_integer(builder, low, high, value);
  *out++ = (int32_t)x.width;
  *out++ = builder->strays != 0;
  for (size_t i = 0; i < x.width; i++) {
    *out++ = (int32_t)proof_integer_weight(x, i);
    *out++ = builder->witness[i / 8] >> i % 8 & 1;
  }
}
