#include "proof_claim.h"

#include "proof.h"

enum { LEAST_WORDS = 5 };

typedef struct {
  ProofStatement base;
  const ClaimKind *kind;
  Words words;
  size_t secrets;
  Builder *builder;
} ClaimStatement;

typedef struct {
  Builder builder;
  uint8_t witness[PROOF_MAX_BITS / 8];  // apart from the builder's, which folding starts afresh
  ALIGNED uint8_t engine[];
} ClaimWorkspace;

size_t EXPORT(proof_claim_workspace_size)(void) { return sizeof(ClaimWorkspace) + proof_workspace_size(); }

static void build(const ClaimStatement *statement, Words witness, Folding folding) {
  proof_builder_start(statement->builder, word_at(statement->words, 0), witness.count > 0, folding);
  statement->kind->build(statement->builder, statement->words, witness);
}

static void combine(FoldLanes *linear, FoldLanes *constant, const ProofStatement *base,
                    shake256 weights[PROOF_FOLDS]) {
  build((const ClaimStatement *)base, (Words){0}, (Folding){linear, constant, weights});
}

// Checks a statement, and leaves its counts in the builder.
static ProofRule read_statement(ClaimStatement *statement, uint8_t kind, const uint8_t *label,
                                size_t label_size, const uint8_t *encoded, size_t size, Builder *builder) {
  if (kind != PROOF_KIND_LWE && kind != PROOF_KIND_R1CS) return PROOF_RULE_CLAIM;
  if (label_size > PROOF_MAX_LABEL_BYTES) return PROOF_RULE_LABEL;
  if (size > PROOF_MAX_STATEMENT_BYTES) return PROOF_RULE_SIZE;
  if (size % 4 != 0 || size / 4 < LEAST_WORDS || load32(encoded) < 2) return PROOF_RULE_STATEMENT;
  *statement = (ClaimStatement){.base = {.kind = kind, .combine = combine},
                                .kind = kind == PROOF_KIND_LWE ? &proof_lwe : &proof_r1cs,
                                .words = {encoded, size / 4},
                                .builder = builder};
  statement->secrets = statement->kind->check(statement->words);
  if (statement->secrets == 0) return PROOF_RULE_STATEMENT;
  build(statement, (Words){0}, (Folding){0});
  if (builder->rule != PROOF_OK) return builder->rule;
  statement->base.m = (builder->bits + PROOF_DEGREE - 1) / PROOF_DEGREE;

  shake256 xof;
  proof_statement_start(&xof, &statement->base);
  proof_xof_bytes(&xof, label, label_size);
  proof_xof_bytes(&xof, encoded, size);
  proof_xof_output(statement->base.digest, PROOF_HASH_BYTES, &xof);
  return PROOF_OK;
}

int EXPORT(proof_measure_claim)(uint8_t counts[PROOF_COUNTS_BYTES], uint8_t kind, const uint8_t *label,
                                size_t label_size, const uint8_t *encoded, size_t size, uint8_t *workspace) {
  Builder *builder = &((ClaimWorkspace *)(void *)workspace)->builder;
  ClaimStatement statement;
  const ProofRule rule = read_statement(&statement, kind, label, label_size, encoded, size, builder);
  if (rule != PROOF_OK) return (int)rule;
  store32(counts, (uint32_t)PROOF_BYTES(statement.base.m));
  store32(counts + 4, (uint32_t)builder->bits);
  store32(counts + 8, (uint32_t)builder->equations);
  return PROOF_OK;
}

int EXPORT(proof_prove_claim)(uint8_t *proof, uint8_t kind, const uint8_t *label, size_t label_size,
                              const uint8_t *encoded, size_t size, const uint8_t *witness,
                              size_t witness_size, const uint8_t *randomness, size_t randomness_size,
                              uint8_t *workspace) {
  ClaimWorkspace *work = (void *)workspace;
  ClaimStatement statement;
  const ProofRule rule = read_statement(&statement, kind, label, label_size, encoded, size, &work->builder);
  if (rule != PROOF_OK) return (int)rule;
  if (witness_size != 4 * statement.secrets) return PROOF_RULE_WITNESS;
  if (randomness_size != PROOF_SEED_BYTES) return PROOF_RULE_SEED;

  build(&statement, (Words){witness, statement.secrets}, (Folding){0});
  PROOF_REQUIRE(work->builder.strays == 0, PROOF_RULE_WITNESS);
  copy_bytes(work->witness, work->builder.witness, sizeof work->witness);
  return (int)proof_prove(proof, &statement.base, work->witness, randomness, work->engine);
}

int EXPORT(proof_verify_claim)(uint8_t kind, const uint8_t *label, size_t label_size, const uint8_t *encoded,
                               size_t size, const uint8_t *proof, size_t proof_size, uint8_t *workspace) {
  ClaimWorkspace *work = (void *)workspace;
  ClaimStatement statement;
  const ProofRule rule = read_statement(&statement, kind, label, label_size, encoded, size, &work->builder);
  return (int)(rule == PROOF_OK ? proof_verify(&statement.base, proof, proof_size, work->engine) : rule);
}
