// The server's side as one call, for tests in WebAssembly and under the sanitizers.
#include "fetch.h"

size_t EXPORT(probe_answer_workspace)(size_t blocks) { return fetch_pass_size(1, blocks); }

// The crowd is its rows one after another, each padded to `blocks` blocks.
fetch_status EXPORT(probe_answer)(uint8_t *answer, const uint8_t *query, size_t query_size,
                                  const uint8_t *crowd, uint32_t rows, size_t blocks, void *pass) {
  static uint8_t strips[FETCH_STRIPS_BYTES];
  const fetch_status refusal = fetch_pass_start(pass, query, query_size, 1, rows, blocks);
  if (refusal != FETCH_OK) return refusal;
  for (uint32_t place = 0, taken = 0; taken < rows;) {
    uint32_t group[FETCH_GROUP_ROWS], count = 0;
    while (count < FETCH_GROUP_ROWS && taken < rows) {
      if ((group[count] = fetch_row_at(place++)) >= rows) continue;
      fetch_pass_choose(pass, count, group[count]);
      count++, taken++;
    }
    for (size_t first = 0; first < blocks; first += FETCH_STRIP_BLOCKS) {
      uint8_t lengths[FETCH_GROUP_ROWS] = {0};
      for (size_t seat = 0; seat < count; seat++) {
        lengths[seat] = (uint8_t)(blocks - first < FETCH_STRIP_BLOCKS ? blocks - first : FETCH_STRIP_BLOCKS);
        copy_bytes(strips + seat * FETCH_STRIP_BYTES,
                   crowd + (group[seat] * blocks + first) * FETCH_BLOCK_BYTES,
                   (size_t)lengths[seat] * FETCH_BLOCK_BYTES);
      }
      fetch_pass_add(pass, first, strips, lengths);
    }
  }
  fetch_pass_finish(answer, pass);
  return FETCH_OK;
}
