// t = A s + e modulo p, for a short s and e.
#include "proof_claim.h"

enum { AT_P, AT_ROWS, AT_COLUMNS, AT_SECRET_BOUND, AT_ERROR_BOUND, AT_MATRIX };
enum { MAX_SIDE = 1024 };

static size_t check(Words statement) {
  const size_t rows = word_at(statement, AT_ROWS), columns = word_at(statement, AT_COLUMNS);
  if (rows < 1 || rows > MAX_SIDE || columns < 1 || columns > MAX_SIDE) return 0;
  if (statement.count != AT_MATRIX + rows * columns + rows) return 0;
  for (size_t at = AT_SECRET_BOUND; at <= AT_ERROR_BOUND; at++) {
    const uint64_t bound = word_at(statement, at);
    if (bound < 1 || 2 * bound >= word_at(statement, AT_P)) return 0;
  }
  return are_residues(statement, AT_MATRIX, statement.count) ? columns : 0;
}

// The e in [-p/2, p/2) that brings `residue` to 0.
static int64_t cancelling(uint64_t residue, uint64_t p) {
  return (int64_t)((p & -((p - 2 * residue) >> 63)) - residue);
}

static void build(Builder *builder, Words statement, Words witness) {
  const size_t rows = word_at(statement, AT_ROWS), columns = word_at(statement, AT_COLUMNS);
  const int64_t secret_bound = word_at(statement, AT_SECRET_BOUND);
  const int64_t error_bound = word_at(statement, AT_ERROR_BOUND);

  const Integer s =
      proof_builder_integer(builder, -secret_bound, secret_bound, (int32_t)secret_at(witness, 0));
  for (size_t j = 1; j < columns; j++)
    proof_builder_integer(builder, -secret_bound, secret_bound, (int32_t)secret_at(witness, j));

  for (size_t i = 0; i < rows && builder->rule == PROOF_OK; i++) {
    for (size_t j = 0; j < columns; j++)
      proof_builder_add(builder, proof_integer_at(s, j), word_at(statement, AT_MATRIX + i * columns + j));
    proof_builder_add_constant(builder, builder->p - word_at(statement, AT_MATRIX + rows * columns + i));
    const int64_t e = cancelling(proof_builder_value(builder), builder->p);
    proof_builder_add(builder, proof_builder_integer(builder, -error_bound, error_bound, e), 1);
    proof_builder_zero(builder);
  }
}

const ClaimKind proof_lwe = {check, build};
