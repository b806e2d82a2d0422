// The private fetch of one row of a crowd. docs/specifications/private-fetch.md is the specification, and
// comments name its sections. A refusal writes no output.
#ifndef RAINFOREST_FETCH_H
#define RAINFOREST_FETCH_H

#include "common.h"

enum {
  FETCH_SEED_BYTES = 32,
  FETCH_MAX_ROWS = 4096,
  FETCH_SELECTOR_ROWS = 512,
  FETCH_BLOCK_BYTES = 7168,
  FETCH_ANSWER_BLOCK_BYTES = 20480,

  // A pass takes rows in groups, and a strip of blocks from each row of the group at a time.
  FETCH_GROUP_ROWS = 8,
  FETCH_STRIP_BLOCKS = 8,
  FETCH_STRIP_BYTES = FETCH_STRIP_BLOCKS * FETCH_BLOCK_BYTES,
  FETCH_STRIPS_BYTES = FETCH_GROUP_ROWS * FETCH_STRIP_BYTES + 16,  // the last vector is loaded whole
};

// src/fetch.ts lists the refusals in this order.
typedef enum { FETCH_OK, FETCH_VERSION, FETCH_FORMAT, FETCH_ROWS } fetch_status;

void fetch_init(void);

// ---- On the device. The seed is the secret, and serves one query.

// For 1 to FETCH_MAX_ROWS rows.
size_t fetch_query_size(uint32_t rows);

// The size of the workspace of fetch_ask and of fetch_open.
size_t fetch_device_workspace(void);

NODISCARD fetch_status fetch_ask(uint8_t *query, uint32_t rows, uint32_t row, const uint8_t *seed,
                                 size_t seed_size, void *workspace);

// Writes a block of the row for each block of the answer, which may be any run of whole blocks.
NODISCARD fetch_status fetch_open(uint8_t *blocks, const uint8_t *answer, size_t answer_size,
                                  const uint8_t *seed, size_t seed_size, void *workspace);

// ---- On the server, where nothing is secret

// Checks the whole encoding of a query for a crowd of that many rows.
NODISCARD fetch_status fetch_check(const uint8_t *query, size_t query_size, uint32_t rows);

// A pass sums the same blocks of some rows of one crowd, for several queries at once. It is aligned like a
// workspace.
size_t fetch_pass_size(size_t query_count, size_t blocks);

// The queries lie one after another.
NODISCARD fetch_status fetch_pass_start(void *pass, const uint8_t *queries, size_t queries_size,
                                        size_t query_count, uint32_t rows, size_t blocks);

// The row that comes at a place in the order in which choosing is cheapest. Places run to the end of the last
// selector, so some give a row that the crowd lacks.
uint32_t fetch_row_at(uint32_t place);

// Puts a row of the crowd at a seat, which is below FETCH_GROUP_ROWS.
void fetch_pass_choose(void *pass, size_t seat, uint32_t row);

// Adds `blocks[seat]` blocks of the row at each seat, from `first_block` on. They must lie within the pass.
void fetch_pass_add(void *pass, size_t first_block, const uint8_t strips[FETCH_STRIPS_BYTES],
                    const uint8_t blocks[FETCH_GROUP_ROWS]);

// Adds the sums of a pass that was started alike, and took other rows.
void fetch_pass_merge(void *pass, const void *other);

// Writes the answers one after another, and spoils the pass.
void fetch_pass_finish(uint8_t *answers, void *pass);

#endif
