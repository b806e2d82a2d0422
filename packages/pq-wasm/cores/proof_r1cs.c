// <a, x> <b, x> = <c, x> modulo p for each constraint, where x = (1, inputs, private values).
#include "proof_claim.h"

enum { AT_P, AT_INPUT_COUNT, AT_PRIVATE_COUNT, AT_CONSTRAINT_COUNT, AT_INPUTS };
enum { MAX_INPUTS = 1024, MAX_CONSTRAINTS = 1024 };

// A row is a count, and then that many pairs of a variable and its coefficient. It goes by its first word's
// index.
static size_t row_end(Words statement, size_t row) { return row + 1 + 2 * (size_t)word_at(statement, row); }

static bool is_canonical_row(Words statement, size_t row, size_t variables) {
  if (row >= statement.count || word_at(statement, row) > (statement.count - row - 1) / 2) return false;
  size_t next_variable = 0;
  for (size_t at = row + 1; at < row_end(statement, row); at += 2) {
    const size_t variable = word_at(statement, at), coefficient = word_at(statement, at + 1);
    if (variable < next_variable || variable >= variables) return false;
    if (coefficient == 0 || coefficient >= word_at(statement, AT_P)) return false;
    next_variable = variable + 1;
  }
  return true;
}

static size_t check(Words statement) {
  const size_t inputs = word_at(statement, AT_INPUT_COUNT), privates = word_at(statement, AT_PRIVATE_COUNT);
  const size_t constraints = word_at(statement, AT_CONSTRAINT_COUNT);
  if (inputs > MAX_INPUTS || privates > PROOF_MAX_BITS) return 0;
  if (constraints < 1 || constraints > MAX_CONSTRAINTS) return 0;
  size_t row = AT_INPUTS + inputs;
  if (row > statement.count || !are_residues(statement, AT_INPUTS, row)) return 0;
  for (size_t i = 0; i < 3 * constraints; i++, row = row_end(statement, row)) {
    if (!is_canonical_row(statement, row, 1 + inputs + privates)) return 0;
  }
  return row == statement.count ? privates : 0;
}

typedef struct {
  Builder *builder;
  Words statement;
  size_t inputs;
  Integer first_private;
} System;

// Variables increase along a row, so its last one tells.
static bool is_public(const System *system, size_t row) {
  const size_t end = row_end(system->statement, row);
  return end == row + 1 || word_at(system->statement, end - 2) <= system->inputs;
}

// The sum of a row's terms that name no private value.
static uint64_t public_part(const System *system, size_t row) {
  const Words statement = system->statement;
  uint64_t total = 0;
  for (size_t at = row + 1; at < row_end(statement, row) && word_at(statement, at) <= system->inputs;
       at += 2) {
    const size_t variable = word_at(statement, at);
    const uint64_t value = variable == 0 ? 1 : word_at(statement, AT_INPUTS + variable - 1);
    total = (total + value * word_at(statement, at + 1)) % system->builder->p;
  }
  return total;
}

static void add_row(const System *system, size_t row, uint64_t factor) {
  Builder *builder = system->builder;
  proof_builder_add_constant(builder, factor * public_part(system, row) % builder->p);
  for (size_t at = row + 1; at < row_end(system->statement, row); at += 2) {
    const size_t variable = word_at(system->statement, at);
    if (variable <= system->inputs) continue;
    proof_builder_add(builder, proof_integer_at(system->first_private, variable - system->inputs - 1),
                      factor * word_at(system->statement, at + 1) % builder->p);
  }
}

static Integer allocate_residue(Builder *builder, uint64_t value) {
  return proof_builder_integer(builder, 0, (int64_t)builder->p - 1, (int64_t)value);
}

static Integer reduce_row(const System *system, size_t row) {
  Builder *builder = system->builder;
  add_row(system, row, 1);
  const Integer residue = allocate_residue(builder, proof_builder_value(builder));
  proof_builder_add(builder, residue, builder->p - 1);
  proof_builder_zero(builder);
  return residue;
}

static void add_product(const System *system, size_t a, size_t b) {
  if (is_public(system, a)) {
    add_row(system, b, public_part(system, a));
  } else if (is_public(system, b)) {
    add_row(system, a, public_part(system, b));
  } else {
    const Integer alpha = reduce_row(system, a);
    const Integer beta = reduce_row(system, b);
    proof_builder_add_product(system->builder, alpha, beta);
  }
}

static void build(Builder *builder, Words statement, Words witness) {
  const System system = {builder, statement, word_at(statement, AT_INPUT_COUNT),
                         allocate_residue(builder, secret_at(witness, 0))};
  for (size_t i = 1; i < word_at(statement, AT_PRIVATE_COUNT); i++)
    allocate_residue(builder, secret_at(witness, i));

  for (size_t a = AT_INPUTS + system.inputs; a < statement.count && builder->rule == PROOF_OK;) {
    const size_t b = row_end(statement, a), c = row_end(statement, b);
    add_product(&system, a, b);
    add_row(&system, c, builder->p - 1);
    proof_builder_zero(builder);
    a = row_end(statement, c);
  }
}

const ClaimKind proof_r1cs = {check, build};
