// Usage: fetch_fuzz SEED ROUNDS
// Answers extreme and damaged queries and opens arbitrary answers, for the sanitizers to watch. Prints how
// often each status came back, as a JSON list.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common_cpu.h"
#include "fetch_probe.c"
#include "ring.h"

enum { UNTOUCHED = 0xA5, HEADER_BYTES = 36 };

static uint64_t random_state;

static size_t below(size_t limit) {
  random_state = random_state * 6364136223846793005u + 1442695040888963407u;
  return (size_t)(random_state >> 33) % limit;
}

// Each buffer is an allocation of its own, so the address sanitizer sees one byte too far. Nothing is zeroed.
static uint8_t *allocate(size_t size) {
  return memset(size % WORKSPACE_ALIGNMENT ? malloc(size) : aligned_alloc(WORKSPACE_ALIGNMENT, size),
                UNTOUCHED, size);
}

static uint8_t *damaged(const uint8_t *valid, size_t *size) {
  const size_t sizes[] = {0, 1 + below(40), below(*size), *size - 1, *size + 1}, choice = below(20);
  const size_t new_size = choice < 5 ? sizes[choice] : *size;
  uint8_t *out = memcpy(allocate(new_size), valid, new_size < *size ? new_size : *size);
  for (size_t edits = 1 + below(2); edits > 0 && new_size > 0; edits--) {
    const size_t places[] = {below(4), below(HEADER_BYTES), below(new_size), new_size - 1 - below(4)};
    const size_t place = places[below(4)] % new_size, run = below(2) ? 1 : 2 + below(60000);
    if (run == 1) {
      out[place] ^= (uint8_t)(1 << below(8));
    } else {
      memset(out + place, (int[]){0x00, 0x55, 0x7F, 0xFF}[below(4)],
             run < new_size - place ? run : new_size - place);
    }
  }
  *size = new_size;
  return out;
}

// What the specification says the decoder answers, written without the core's code.
static fetch_status decoded(const uint8_t *query, size_t size, uint32_t rows) {
  if (rows < 1 || rows > 4096) return FETCH_ROWS;
  if (size > 0 && query[0] != 1) return FETCH_VERSION;
  if (size != 248868 + 27648 * ((rows + 511) / 512)) return FETCH_FORMAT;
  if (query[1] != 'Q' || query[2] + 256u * query[3] != rows) return FETCH_FORMAT;
  for (size_t bit = 8 * HEADER_BYTES, t = 0; bit < size * 8; bit += 27, t++) {
    uint64_t word = 0;
    for (size_t byte = (bit + 26) / 8 + 1; byte-- > bit / 8;) word = word << 8 | query[byte];
    if ((int32_t)(word >> bit % 8 & 0x7FFFFFF) >= PRIMES[t / N % (t / N < 18 ? 3 : 2)]) return FETCH_FORMAT;
  }
  return FETCH_OK;
}

// Rows of the greatest and the least symbol, and of random ones, try the edges of the lazy reduction.
static uint8_t *crowd_of(size_t rows) {
  static const uint8_t EXTREMES[2][7] = {{0xFF, 0xDF, 0xFF, 0xF7, 0xFF, 0xFD, 0x7F},
                                         {0, 0x20, 0, 8, 0, 2, 0x80}};
  uint8_t *crowd = allocate(rows * FETCH_BLOCK_BYTES);
  for (size_t i = 0; i < rows * FETCH_BLOCK_BYTES; i++) {
    const size_t kind = i / FETCH_BLOCK_BYTES % 3;
    crowd[i] = kind < 2 ? EXTREMES[kind][i % 7] : (uint8_t)below(256);
  }
  return crowd;
}

static uint8_t seed[FETCH_SEED_BYTES], *device, *pass, *crowd, *answer, *block;

static uint8_t *query_for(uint32_t rows, uint32_t row) {
  for (size_t i = 0; i < sizeof seed; i++) seed[i] = (uint8_t)below(256);
  uint8_t *query = allocate(fetch_query_size(rows));
  assert(fetch_ask(query, rows, row, seed, sizeof seed, device) == FETCH_OK);
  return query;
}

static void fetch_one(uint32_t rows, uint32_t row) {
  uint8_t *query = query_for(rows, row);
  assert(probe_answer(answer, query, fetch_query_size(rows), crowd, rows, 1, pass) == FETCH_OK);
  assert(fetch_open(block, answer, FETCH_ANSWER_BLOCK_BYTES, seed, sizeof seed, device) == FETCH_OK);
  assert(memcmp(block, crowd + row * FETCH_BLOCK_BYTES, FETCH_BLOCK_BYTES) == 0);
  free(query);
}

// A large crowd only has its query checked, which is all of the decoder.
static fetch_status fuzz(const uint8_t *valid, uint32_t valid_rows) {
  const uint32_t wrong[] = {0, valid_rows + 1, FETCH_MAX_ROWS + 1, UINT32_MAX};
  const uint32_t rows = below(8) ? valid_rows : wrong[below(4)];
  size_t size = fetch_query_size(valid_rows);
  uint8_t *query = damaged(valid, &size);
  memset(answer, UNTOUCHED, FETCH_ANSWER_BLOCK_BYTES);
  const fetch_status status = valid_rows > 2 ? fetch_check(query, size, rows)
                                             : probe_answer(answer, query, size, crowd, rows, 1, pass);
  assert(status == decoded(query, size, rows));
  if (status != FETCH_OK)
    assert(answer[0] == UNTOUCHED && memcmp(answer, answer + 1, FETCH_ANSWER_BLOCK_BYTES - 1) == 0);
  free(query);

  size = FETCH_ANSWER_BLOCK_BYTES;
  uint8_t *forged = damaged(answer, &size);
  const bool is_whole = size % FETCH_ANSWER_BLOCK_BYTES == 0;
  assert(fetch_open(block, forged, size, seed, sizeof seed, device) == (is_whole ? FETCH_OK : FETCH_FORMAT));
  free(forged);
  return status;
}

int main(int count, char **arguments) {
  assert(count == 3);
  random_state = strtoull(arguments[1], NULL, 10);
  fetch_init();
  device = allocate(fetch_device_workspace());
  pass = allocate(probe_answer_workspace(1));
  answer = allocate(FETCH_ANSWER_BLOCK_BYTES);
  block = allocate(FETCH_BLOCK_BYTES);
  crowd = crowd_of(9);
  const int widest = common_cpu_level;
  for (common_cpu_level = 0; common_cpu_level <= widest; common_cpu_level++) fetch_one(9, (uint32_t)below(9));
  common_cpu_level = widest;

  const uint32_t sizes[] = {1, 513, FETCH_MAX_ROWS};
  size_t tally[FETCH_ROWS + 1] = {0};
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
    uint8_t *valid = query_for(sizes[i], sizes[i] - 1);
    for (size_t rounds = strtoul(arguments[2], NULL, 10); rounds > 0; rounds--)
      tally[fuzz(valid, sizes[i])]++;
    free(valid);
  }
  printf("[%zu, %zu, %zu, %zu]\n", tally[0], tally[1], tally[2], tally[3]);
}
