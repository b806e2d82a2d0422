// Usage: proof_claim_fuzz SEED ROUNDS. Run under sanitizers, with every buffer of exactly its stated size.
// Makes LWE and R1CS statements that zeros satisfy, damages most, and proves some of those that still decode.
// Prints one line "kind rule" for each outcome that it met, and aborts if a proof does not verify.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "proof.h"
#include "proof_sample.h"

enum { MAX_WORDS = 1 << 15, PROVE_EVERY = 16, UNTRIED = PROOF_RULE_WRAP + 1 };

uint32_t proof_waived_rules;

static shake256 source;
static uint32_t words[MAX_WORDS];
static size_t count;

static uint32_t below(size_t bound) {
  uint64_t word;
  shake256_squeeze(&source, &word, sizeof word);
  return (uint32_t)(word % bound);
}

static uint32_t put(uint32_t word) { return words[count++] = word; }

static uint32_t put_modulus(void) {
  const uint32_t moduli[] = {2, 3, 4, 701, 65536, UINT32_C(1) << 31, UINT32_MAX - 4, UINT32_MAX};
  return put(moduli[below(8)]);
}

static void make_lwe(void) {
  const uint32_t p = put_modulus(), rows = put(1 + below(6)), columns = put(1 + below(below(4) ? 8 : 1024));
  for (size_t i = 0; i < 2; i++) put(1 + below(below(2) ? p / 2 : 2));
  for (size_t i = 0; i < rows * columns; i++) put(below(p));
  for (size_t i = 0; i < rows; i++) put(0);
}

static void put_row(uint32_t p, uint32_t first, uint32_t end) {
  const size_t at = count, sparseness = 1 + below(3);
  put(0);
  for (uint32_t variable = first; variable < end; variable++) {
    if (below(sparseness)) continue;
    put(variable);
    put(1 + below(p - 1));
    words[at]++;
  }
}

static void make_r1cs(void) {
  const uint32_t p = put_modulus(), inputs = put(below(3)), privates = put(1 + below(below(4) ? 4 : 400));
  const uint32_t constraints = put(1 + below(5)), end = 1 + inputs + privates;
  for (size_t i = 0; i < inputs; i++) put(below(p));
  for (size_t i = 0; i < constraints; i++) {
    put_row(p, 0, below(2) ? end : 1 + inputs);
    put_row(p, 1 + inputs, end);
    put_row(p, 1 + inputs, end);
  }
}

// Returns the new length in bytes.
static size_t damage(void) {
  const uint32_t p = words[0],
                 edges[] = {0, 1, p - 1, p, p / 2, 1024, 1025, 8192, 8193, 1u << 31, UINT32_MAX};
  uint32_t *word = &words[below(below(2) ? 5 : count)];
  switch (below(8)) {
    case 0:
      return below(4 * count + 9);
    case 1:
      *word += below(2) ? 1 : UINT32_MAX;
      break;
    case 2:
      *word ^= 1u << below(32);
      break;
    case 3:
    case 4:
      *word = edges[below(sizeof edges / sizeof *edges)];
      break;
    case 5:
      words[count - 1] = below(p);
  }
  return 4 * count;
}

static int try_statement(uint8_t kind, const uint8_t *statement, size_t size, uint8_t *workspace) {
  uint8_t counts[PROOF_COUNTS_BYTES], randomness[PROOF_SEED_BYTES] = {0};
  int rule = proof_measure_claim(counts, kind, NULL, 0, statement, size, workspace);
  if (rule != PROOF_OK) return rule;
  if (below(PROVE_EVERY)) return UNTRIED;

  const size_t proof_size = load32(counts), witness_size = 4 * (size_t)load32(statement + 8);
  uint8_t *proof = malloc(proof_size), *witness = calloc(witness_size, 1);
  if (below(4) == 0) shake256_squeeze(&source, witness, witness_size);
  rule = proof_prove_claim(proof, kind, NULL, 0, statement, size, witness, witness_size, randomness,
                           sizeof randomness, workspace);
  const int verdict = proof_verify_claim(kind, NULL, 0, statement, size, proof, proof_size, workspace);
  assert(rule != PROOF_OK || verdict == PROOF_OK);
  free(proof);
  free(witness);
  return rule;
}

static void fuzz(const char *name, uint8_t kind, void (*make)(void), size_t rounds) {
  uint8_t *workspace = aligned_alloc(WORKSPACE_ALIGNMENT, proof_claim_workspace_size());
  bool met[UNTRIED + 1] = {0};
  for (size_t round = 0; round < rounds; round++) {
    count = 0;
    make();
    const size_t size = damage();
    uint8_t *statement = malloc(size);
    copy_bytes(statement, words, size);
    met[try_statement(kind, statement, size, workspace)] = true;
    free(statement);
  }
  for (int rule = 0; rule < UNTRIED; rule++) {
    if (met[rule]) printf("%s %d\n", name, rule);
  }
}

int main(int argument_count, char **arguments) {
  assert(argument_count == 3);
  proof_init();
  proof_xof_start(&source, arguments[1]);
  shake256_finish(&source);
  fuzz("lwe", PROOF_KIND_LWE, make_lwe, strtoul(arguments[2], NULL, 10));
  fuzz("r1cs", PROOF_KIND_R1CS, make_r1cs, strtoul(arguments[2], NULL, 10));
}
