// The encodings of public keys, shelves and tokens ("Bytes"). Check an object before reading from it.
#ifndef RAINFOREST_TDUE_FORMAT_H
#define RAINFOREST_TDUE_FORMAT_H

#include "tdue.h"
#include "tdue_params.h"

enum {
  SYMBOL_BITS = 13,
  FRAME_BYTES = MESSAGE_COLUMNS * N * SYMBOL_BITS / 8,

  SHELF_HOPS = 3,
  SHELF_KEY_ID = 4,
  TOKEN_OLD_ID = 4,
  TOKEN_NEW_ID = TOKEN_OLD_ID + TDUE_KEY_ID_BYTES,
};

// Returns from the calling function if `call` refuses.
#define TRY(call)                           \
  do {                                      \
    const tdue_status refusal = (call);     \
    if (refusal != TDUE_OK) return refusal; \
  } while (0)

NODISCARD tdue_status tdue_check_key(const uint8_t *key, size_t size);
NODISCARD tdue_status tdue_check_shelf(const uint8_t *shelf, size_t size);
NODISCARD tdue_status tdue_check_token(const uint8_t *token, size_t size);

void tdue_write_key_header(uint8_t *key);
void tdue_write_shelf_header(uint8_t *shelf, uint8_t hops, const uint8_t *key_id);
void tdue_write_token_header(uint8_t *token, const uint8_t *old_id, const uint8_t *new_id);

void tdue_read_key(element *out, const uint8_t *key, size_t column);
void tdue_write_key(uint8_t *key, size_t column, const element *in);

// Element 0 of a shelf is u, and element 1 + j is c_j.
void tdue_read_shelf(element *out, const uint8_t *shelf, size_t index);
void tdue_write_shelf(uint8_t *shelf, size_t index, const element *in);

void tdue_read_token(poly *out, const uint8_t *token, size_t column, size_t row);

// False if an entry does not fit its field.
NODISCARD bool tdue_write_token(uint8_t *token, size_t column, const poly rows[ROWS]);

// The symbols of one message column.
void tdue_read_frame(poly *out, const uint8_t *frame, size_t index);
void tdue_write_frame(uint8_t *frame, size_t index, const poly *in);

#endif
