// Usage: proof_fuzz SEED ROUNDS. Run under sanitizers, with every buffer of exactly its stated size.
// Proves a statement of its own at the least, a middling and the greatest m, then damages the proofs. Prints
// one line "m rule count" for each outcome, and aborts if a damaged proof verifies or has a second encoding.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "proof.h"
#include "proof_engine.h"
#include "proof_format.h"

enum { KIND = 200, AT_STREAM = 8114, VERIFY_EVERY = 4 };

uint32_t proof_waived_rules;

static shake256 source;

static size_t below(size_t bound) {
  uint64_t word;
  shake256_squeeze(&source, &word, sizeof word);
  return (size_t)(word % bound);
}

// "So many of the bits are set."
typedef struct {
  ProofStatement base;
  uint64_t ones;
} Tally;

static void combine(FoldLanes *linear, FoldLanes *constant, const ProofStatement *statement,
                    shake256 weights[PROOF_FOLDS]) {
  for (size_t j = 0; j < PROOF_FOLDS; j++) {
    uint64_t weight;
    proof_sample_uniform(&weight, 1, &weights[j]);
    for (size_t bit = 0; bit < statement->m * PROOF_DEGREE; bit++) linear[bit].at[j] += weight;
    constant->at[j] += PROOF_Q - zq_multiply(weight, ((const Tally *)statement)->ones);
  }
}

static Tally tally(size_t m, uint64_t ones) {
  Tally statement = {{.kind = KIND, .m = m, .combine = combine}, ones};
  shake256 xof;
  proof_statement_start(&xof, &statement.base);
  proof_xof_u64(&xof, ones);
  proof_xof_output(statement.base.digest, PROOF_HASH_BYTES, &xof);
  return statement;
}

// Sets a stretch of values to the largest that the format carries, and the rest to the cheapest.
static void saturate(ShortPoly *polys, size_t count, unsigned low_bits) {
  size_t first = below(count * PROOF_DEGREE), end = first + below(6);
  for (size_t k = 0; k < count * PROOF_DEGREE; k++) {
    int32_t largest = (256 << low_bits) - 1;
    polys[k / PROOF_DEGREE].at[k % PROOF_DEGREE] = k < first || k >= end ? 0 : k % 2 ? largest : ~largest;
  }
}

static void damage(uint8_t *bytes, size_t size, Proof *proof, size_t m) {
  size_t at = below(2) ? below(size) : size - 1 - below(size - AT_STREAM), span = 1 + below(size - at);
  switch (below(8)) {
    case 0:
      bytes[below(4)] ^= (uint8_t)(1 << below(8));
      break;
    case 1:
      memset(bytes + at, 0, below(2) ? span : size - at);
      break;
    case 2:
      memset(bytes + at, 255, span);
      break;
    case 3:
      shake256_squeeze(&source, bytes + at, span);
      break;
    case 4:
      memmove(bytes + at, bytes + below(size - span + 1), span);
      break;
    case 5:
      assert(proof_decode(proof, bytes, size, KIND, m) == PROOF_OK);
      if (below(3) == 0) saturate(proof->zp, 2, PROOF_LOG_SIGMA_P - 1);
      if (below(3) == 0) saturate(proof->z, m + PROOF_SENT, PROOF_LOG_SIGMA - 1);
      saturate(proof->hint, PROOF_ROWS, 0);
      if (!proof_encode(bytes, proof, KIND, m)) memset(bytes + at, 0, span);
      break;
    default:
      bytes[at] ^= (uint8_t)(1 << below(8));
  }
}

static void fuzz(size_t m, size_t rounds) {
  const size_t size = PROOF_BYTES(m), bits = PROOF_DEGREE * m;
  uint8_t *witness = malloc(bits / 8), *good = malloc(size), *again = malloc(size),
          randomness[PROOF_SEED_BYTES];
  void *prover = aligned_alloc(WORKSPACE_ALIGNMENT, proof_prover_size()),
       *verifier = aligned_alloc(WORKSPACE_ALIGNMENT, proof_verifier_size());
  Proof *proof = aligned_alloc(WORKSPACE_ALIGNMENT, sizeof *proof);
  size_t outcomes[PROOF_RULE_HASH + 1] = {0};

  // All ones make the longest shifts.
  memset(witness, 255, bits / 8);
  shake256_squeeze(&source, randomness, sizeof randomness);
  const Tally statement = tally(m, bits), untrue = tally(m, bits - 1);
  assert(proof_prove(good, &untrue.base, witness, randomness, prover) == PROOF_RULE_WITNESS);
  assert(proof_prove(good, &statement.base, witness, randomness, prover) == PROOF_OK);
  assert(proof_verify(&statement.base, good, size, verifier) == PROOF_OK);

  for (size_t round = 0; round < rounds; round++) {
    size_t length = below(32) ? size : below(2 * size);
    uint8_t *bytes = calloc(length, 1);
    memcpy(bytes, good, length < size ? length : size);
    if (length == size) damage(bytes, size, proof, m);
    ProofRule rule = proof_decode(proof, bytes, length, KIND, m);
    if (rule == PROOF_OK) {
      assert(proof_encode(again, proof, KIND, m) && memcmp(again, bytes, size) == 0);
      if (below(VERIFY_EVERY) == 0 && memcmp(bytes, good, size) != 0) {
        rule = proof_verify(&statement.base, bytes, length, verifier);
        assert(rule != PROOF_OK);
      }
    }
    outcomes[rule]++;
    free(bytes);
  }
  for (size_t rule = 1; rule <= PROOF_RULE_HASH; rule++) {
    if (outcomes[rule]) printf("%zu %zu %zu\n", m, rule, outcomes[rule]);
  }
}

int main(int count, char **arguments) {
  assert(count == 3);
  proof_init();
  proof_xof_start(&source, arguments[1]);
  shake256_finish(&source);
  const size_t sizes[] = {1, 22, PROOF_MAX_M};
  for (size_t i = 0; i < 3; i++) fuzz(sizes[i], strtoul(arguments[2], NULL, 10));
}
