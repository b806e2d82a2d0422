// Usage: threshold_fuzz SEED ROUNDS
// Runs the threshold core on damaged inputs, for the sanitizers to watch. Prints a JSON object with the known
// answers, and how often each entry point gave each status.
#include <stdio.h>
#include <stdlib.h>

#include "threshold_example.h"
#include "threshold_run.h"

void probe_masks(int32_t *out, const uint8_t *seed, uint32_t instance, uint32_t radius, scratch *work);

static void mark_secret(void *bytes, size_t size) { (void)bytes, (void)size; }
static void mark_public(void *bytes, size_t size) { (void)bytes, (void)size; }

enum { UNWRITTEN = 0x5A, STATUSES = THRESHOLD_OUTSIDE + 1 };
enum { KEY, MU, REVEALS, SHARES, SEED, RESPONSES, RESPONSE, INPUTS };
enum { PUBLIC_KEY, REVEAL, RESPOND, COMBINE, AUDIT, ENTRY_POINTS };

typedef struct {
  uint8_t *at;
  size_t size;
} span;

#define SPAN(array) ((span){(uint8_t *)(array), sizeof(array)})
#define ARGUMENT(input) in[input].at, in[input].size

static unsigned outcomes[ENTRY_POINTS][STATUSES];

static size_t pick(size_t limit) { return (size_t)rand() % limit; }

// In an allocation of its own, so the address sanitizer sees one byte too far.
static span copy_of(span valid, size_t size) {
  span copy = {memset(malloc(size), UNWRITTEN, size), size};
  copy_bytes(copy.at, valid.at, size < valid.size ? size : valid.size);
  return copy;
}

static span damaged(span valid) {
  const size_t sizes[] = {0, pick(40), pick(valid.size), valid.size - 1, valid.size + 1};
  if (pick(3) == 0) return copy_of(valid, sizes[pick(5)]);
  const span copy = copy_of(valid, valid.size);
  const size_t start = pick(2) ? pick(4) : pick(valid.size);
  const int extremes[] = {0, 0xFF, (int)pick(256)};
  if (pick(2)) {
    copy.at[start] ^= (uint8_t)(1 << pick(8));
  } else {
    memset(copy.at + start, extremes[pick(3)], valid.size - start);
  }
  return copy;
}

static void count(size_t entry_point, threshold_status status, span out) {
  outcomes[entry_point][status]++;
  if (status != THRESHOLD_OK)
    for (size_t at = 0; at < out.size; at++) assert(out.at[at] == UNWRITTEN);
  free(out.at);
}

static span output(size_t size) { return copy_of((span){0}, size); }

static void fuzz_once(size_t victim, void *work) {
  const size_t first = example.response_sizes[0];
  const span valid[INPUTS] = {
      SPAN(example.key),         SPAN(example.mu),
      SPAN(example.reveals),     {(uint8_t *)example.shares, 2 * THRESHOLD_SEED_BYTES},
      SPAN(example.seeds[0]),    {example.responses, first + example.response_sizes[1]},
      {example.responses, first}};
  span in[INPUTS];
  for (size_t i = 0; i < INPUTS; i++)
    in[i] = i == victim ? damaged(valid[i]) : copy_of(valid[i], valid[i].size);
  const uint32_t signers = victim == INPUTS ? (uint32_t)pick(10) << 30 * pick(2) : SIGNERS;
  const uint32_t signer = victim == INPUTS ? (uint32_t)pick(4) << 30 * pick(2) : 0;
  const uint32_t instances = in[KEY].size < 2 ? 0 : threshold_instances(in[KEY].at[0], in[KEY].at[1]);

  span out = output(THRESHOLD_PUBLIC_KEY_BYTES);
  count(PUBLIC_KEY, threshold_public_key(out.at, ARGUMENT(KEY), work), out);
  if (victim == KEY || victim == SEED) {
    out = output(instances * THRESHOLD_IMAGE_BYTES);
    count(REVEAL, threshold_reveal(out.at, ARGUMENT(KEY), ARGUMENT(SEED), work), out);
  }
  if (victim != RESPONSES && victim != RESPONSE) {
    out = output(instances / 8 + instances * THRESHOLD_Z_BYTES);
    count(RESPOND,
          threshold_respond(out.at, ARGUMENT(KEY), signers, ARGUMENT(MU), ARGUMENT(REVEALS), signer,
                            ARGUMENT(SHARES), ARGUMENT(SEED), work),
          out);
  }
  out = output(THRESHOLD_SIGNATURE_BYTES + instances / 8);
  count(COMBINE,
        threshold_combine(out.at, out.at + THRESHOLD_SIGNATURE_BYTES, ARGUMENT(KEY), signers, ARGUMENT(MU),
                          ARGUMENT(REVEALS), ARGUMENT(RESPONSES), work),
        out);
  count(AUDIT,
        threshold_audit(ARGUMENT(KEY), signers, ARGUMENT(MU), ARGUMENT(REVEALS), signer, ARGUMENT(RESPONSE),
                        work),
        (span){0});
  for (size_t i = 0; i < INPUTS; i++) free(in[i].at);
}

// The sums of the inverse transform come closest to overflow when every product is the same.
static void multiply_extremes(scratch *work) {
  for (int32_t factor = 1; factor < Q; factor += Q / 97) {
    EACH_COEFFICIENT(i) work->image.at[i] = splat32(9 * Q - 1);
    EACH_COEFFICIENT(i) work->vector.first.at[i] = (i32x4){factor, -factor, 8 * Q + factor, -8 * Q - factor};
    threshold_multiply(&work->product, &work->image, &work->vector.first);
    assert(work->product.at[0][0] == Q - factor && work->product.at[0][3] == factor);
  }
}

static void print_digest(const char *name, const void *data, size_t size) {
  uint8_t digest[16];
  threshold_shake256(digest, sizeof digest, data, size);
  printf("\"%s\": \"", name);
  for (size_t at = 0; at < sizeof digest; at++) printf("%02x", digest[at]);
  printf("\", ");
}

static void print_known_answers(void *work) {
  static int32_t masks[2][2 * MASK_PAIRS];
  uint8_t seed[THRESHOLD_SEED_BYTES], both[THRESHOLD_PUBLIC_KEY_BYTES + THRESHOLD_SIGNATURE_BYTES],
      successes[3];
  for (size_t at = 0; at < sizeof seed; at++) seed[at] = (uint8_t)at;
  probe_masks((int32_t *)masks, seed, 0, 310138, work);
  print_digest("mask", masks[0], sizeof masks[0]);
  memcpy(both, example.public_key, sizeof example.public_key);
  assert(!threshold_combine(both + sizeof example.public_key, successes, example.key, sizeof example.key,
                            SIGNERS, example.mu, sizeof example.mu, example.reveals, sizeof example.reveals,
                            example.responses, example.response_sizes[0] + example.response_sizes[1], work));
  print_digest("signature", both, sizeof both);
}

int main(int argc, char **argv) {
  assert(argc == 3);
  srand((unsigned)atoi(argv[1]));
  void *work = memset(aligned_alloc(16, threshold_workspace()), UNWRITTEN, threshold_workspace());
  run_example(work);
  multiply_extremes(work);
  printf("{");
  print_known_answers(work);
  for (int round = 0; round < atoi(argv[2]); round++) {
    for (size_t victim = 0; victim <= INPUTS; victim++) fuzz_once(victim, work);
  }
  printf("\"outcomes\": [");
  for (size_t entry = 0; entry < ENTRY_POINTS; entry++) {
    for (size_t status = 0; status < STATUSES; status++)
      printf("%s%u", status ? ", " : "[", outcomes[entry][status]);
    printf(entry + 1 < ENTRY_POINTS ? "], " : "]]}\n");
  }
  free(work);
  return 0;
}
