// Usage: tdue_fuzz SEED ROUNDS
// Runs the TDUE core on extreme and damaged inputs, for the sanitizers to watch. Prints a JSON object with
// the known answers that Go cannot reach, and how often each status came back.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tdue_key.h"

enum { UNTOUCHED = 0xA5, ELEMENT_BYTES = PRIME_COUNT * N * RESIDUE_BITS / 8 };

static uint64_t random_state;

static size_t below(size_t limit) {
  random_state = random_state * 6364136223846793005u + 1442695040888963407u;
  return (size_t)(random_state >> 33) % limit;
}

// Lazy reduction must hold at the edges of its range, where an overflow would stop the program.
static void compare_with_schoolbook(size_t pattern) {
  static element left, right, product;
  static spectrum lefts[ROWS], rights[ROWS];
  for (size_t i = 0; i < PRIME_COUNT; i++) {
    const int32_t p = PRIMES[i];
    for (size_t t = 0; t < N; t++) {
      const int32_t choices[] = {p - 1, (int32_t)(t % 2) * (p - 1), (int32_t)below(2) * (p - 1),
                                 (int32_t)below((size_t)p)};
      left.residue[i].at[t] = choices[pattern % 4];
      right.residue[i].at[t] = choices[pattern / 4];
    }
  }
  for (size_t term = 0; term < ROWS; term++) {
    ring_transform(&lefts[term], &left);
    ring_transform(&rights[term], &right);
  }
  ring_inner_product(&product, lefts, rights, ROWS);
  for (size_t i = 0; i < PRIME_COUNT; i++) {
    const int64_t p = PRIMES[i];
    for (size_t t = pattern; t < N; t += 85) {
      int64_t sum = 0;
      for (size_t k = 0; k < N; k++) {
        const int64_t term = (int64_t)left.residue[i].at[k] * right.residue[i].at[(N + t - k) % N];
        sum = (sum + (k <= t ? term : -term)) % p;
      }
      assert(product.residue[i].at[t] == (sum + p) * ROWS % p);
    }
  }
}

typedef struct {
  uint8_t *at;
  size_t size;
} buffer;

// Each buffer is an allocation of its own, so the address sanitizer sees one byte too far. Nothing is zeroed.
static buffer allocate(size_t size) {
  void *at = size % WORKSPACE_ALIGNMENT ? malloc(size) : aligned_alloc(WORKSPACE_ALIGNMENT, size);
  return (buffer){memset(at, UNTOUCHED, size), size};
}

static buffer damaged(buffer valid) {
  const size_t sizes[] = {0, 1 + below(70), below(valid.size), valid.size - 1, valid.size + 1},
               choice = below(20);
  const buffer out = allocate(choice < 5 ? sizes[choice] : valid.size);
  memcpy(out.at, valid.at, out.size < valid.size ? out.size : valid.size);
  for (size_t edits = 1 + below(2); edits > 0 && out.size > 0; edits--) {
    const size_t places[] = {below(4), below(68), below(out.size), below(out.size), out.size - 1 - below(4)};
    const size_t place = places[below(5)] % out.size, run = below(2) ? 1 : 2 + below(20000);
    if (run == 1) {
      out.at[place] ^= (uint8_t)(1 << below(8));
    } else {
      memset(out.at + place, (int[]){0x00, 0x7F, 0x80, 0xFF}[below(4)],
             run < out.size - place ? run : out.size - place);
    }
  }
  return out;
}

// What the specification says a decoder answers, written without the core's code.
static tdue_status decoded(buffer object, buffer valid) {
  if (object.size > 0 && object.at[0] != 1) return TDUE_VERSION;
  if (object.size != valid.size || object.at[1] != valid.at[1] || object.at[2] != 0) return TDUE_FORMAT;
  if (object.at[3] > (valid.at[1] == 'S' ? 3 : 0)) return TDUE_FORMAT;
  if (valid.at[1] == 'T') return TDUE_OK;
  for (size_t bit = object.size % ELEMENT_BYTES * 8, t = 0; bit < object.size * 8; bit += 27, t++) {
    uint64_t word = 0;
    for (size_t byte = (bit + 26) / 8 + 1; byte-- > bit / 8;) word = word << 8 | object.at[byte];
    if ((int32_t)(word >> bit % 8 & 0x7FFFFFF) >= PRIMES[t / N % 3]) return TDUE_FORMAT;
  }
  return TDUE_OK;
}

static buffer seed, key, new_key, shelf, token, updater;

static tdue_status encrypt_under(uint8_t *out, buffer in, void *work) {
  return tdue_encrypt(out, in.at, in.size, NULL, 0, seed.at, seed.size, work);
}

static tdue_status decrypt_shelf(uint8_t *out, buffer in, void *work) {
  uint8_t size[4];
  return tdue_decrypt(out, size, seed.at, seed.size, in.at, in.size, work);
}

static tdue_status accept_from(uint8_t *out, buffer in, void *work) {
  return tdue_accept(out, in.at, in.size, token.at, token.size, work);
}

static tdue_status accept_token(uint8_t *out, buffer in, void *work) {
  return tdue_accept(out, key.at, key.size, in.at, in.size, work);
}

static tdue_status update_to(uint8_t *out, buffer in, void *work) {
  return tdue_update(out, in.at, in.size, token.at, token.size, 0, shelf.at, shelf.size, work);
}

static tdue_status update_by(uint8_t *out, buffer in, void *work) {
  return tdue_update(out, new_key.at, new_key.size, in.at, in.size, 0, shelf.at, shelf.size, work);
}

static tdue_status update_shelf(uint8_t *out, buffer in, void *work) {
  return tdue_updater_apply(out, updater.at, 0, in.at, in.size, work);
}

// Each place where an entry point decodes an object.
static const struct target {
  tdue_status (*call)(uint8_t *out, buffer in, void *work);
  const buffer *valid;
  size_t output_size, (*workspace_size)(void);
} TARGETS[] = {
    {encrypt_under, &key, TDUE_SHELF_BYTES, tdue_encrypt_workspace},
    {decrypt_shelf, &shelf, TDUE_CAPACITY, tdue_decrypt_workspace},
    {accept_from, &key, TDUE_PUBLIC_KEY_BYTES, tdue_accept_workspace},
    {accept_token, &token, TDUE_PUBLIC_KEY_BYTES, tdue_accept_workspace},
    {update_to, &new_key, TDUE_SHELF_BYTES, tdue_update_workspace},
    {update_by, &token, TDUE_SHELF_BYTES, tdue_update_workspace},
    {update_shelf, &shelf, TDUE_SHELF_BYTES, tdue_updater_apply_workspace},
};

static tdue_status fuzz(const struct target *target) {
  const buffer in = damaged(*target->valid), out = allocate(target->output_size);
  const buffer work = allocate(target->workspace_size());
  const tdue_status status = target->call(out.at, in, work.at);
  assert(decoded(in, *target->valid) == (status == TDUE_VERSION || status == TDUE_FORMAT ? status : TDUE_OK));
  if (status != TDUE_OK) assert(out.at[0] == UNTOUCHED && memcmp(out.at, out.at + 1, out.size - 1) == 0);
  free(in.at);
  free(out.at);
  free(work.at);
  return status;
}

static void print_answer(const char *name, const uint8_t *data, size_t size) {
  uint8_t digest[SHA3_256_BYTES];
  sha3_256(digest, data, size);
  printf("\"%s\": \"", name);
  for (size_t i = 0; i < sizeof digest; i++) printf("%02x", digest[i]);
  printf("\", ");
}

static void print_answers(void) {
  static element a;
  static uint8_t encoded[TDUE_PUBLIC_KEY_BYTES];
  tdue_sample_a(&a);
  tdue_write_key(encoded, 0, &a);
  print_answer("a", encoded + 4, ELEMENT_BYTES);
  assert(tdue_arrivals_key(encoded, seed.at, seed.size) == TDUE_OK);
  print_answer("arrivals key", encoded, TDUE_SEED_BYTES);
}

static void make_valid_objects(void) {
  seed = allocate(TDUE_SEED_BYTES);
  key = allocate(TDUE_PUBLIC_KEY_BYTES);
  new_key = allocate(TDUE_PUBLIC_KEY_BYTES);
  shelf = allocate(TDUE_SHELF_BYTES);
  token = allocate(TDUE_TOKEN_BYTES);
  uint8_t new_seed[TDUE_SEED_BYTES];
  for (uint8_t i = 0; i < TDUE_SEED_BYTES; i++) seed.at[i] = i;
  updater = allocate(tdue_updater_size());
  void *work = allocate(tdue_rotate_workspace()).at;  // the largest of these
  assert(!tdue_public_key(key.at, seed.at, seed.size, work));
  assert(!tdue_encrypt(shelf.at, key.at, key.size, key.at, TDUE_CAPACITY, seed.at, seed.size, work));
  assert(!tdue_rotate(new_seed, token.at, seed.at, seed.size, seed.at, seed.size, work));
  assert(!tdue_accept(new_key.at, key.at, key.size, token.at, token.size, work));
  assert(!tdue_updater_prepare(updater.at, new_key.at, new_key.size, token.at, token.size));
  free(work);
}

int main(int count, char **arguments) {
  assert(count == 3);
  random_state = strtoull(arguments[1], NULL, 10);
  tdue_init();
  for (size_t pattern = 0; pattern < 16; pattern++) compare_with_schoolbook(pattern);
  make_valid_objects();
  size_t tally[TDUE_WORN + 1] = {0};
  for (size_t rounds = strtoul(arguments[2], NULL, 10); rounds > 0; rounds--) {
    for (size_t i = 0; i < sizeof TARGETS / sizeof *TARGETS; i++) tally[fuzz(&TARGETS[i])]++;
  }

  printf("{");
  print_answers();
  printf("\"statuses\": [%zu", tally[0]);
  for (size_t status = 1; status <= TDUE_WORN; status++) printf(", %zu", tally[status]);
  printf("]}\n");
}
