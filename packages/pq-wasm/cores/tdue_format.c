#include "tdue_format.h"

#include "ring_bits.h"

enum {
  VERSION = 1,
  TOP_BITS = 24,
  LOW_BITS = 16,

  ELEMENT_BYTES = PRIME_COUNT * RESIDUE_BYTES,
  COLUMN_BYTES = N * (TOP_ROWS * TOP_BITS + GADGET_COLUMNS * LOW_BITS) / 8,

  KEY_BODY = 4,
  SHELF_BODY = SHELF_KEY_ID + TDUE_KEY_ID_BYTES,
  TOKEN_BODY = TOKEN_NEW_ID + TDUE_KEY_ID_BYTES,
};

_Static_assert(TDUE_PUBLIC_KEY_BYTES == KEY_BODY + COLUMNS * ELEMENT_BYTES, "size of a public key");
_Static_assert(TDUE_SHELF_BYTES == SHELF_BODY + (1 + COLUMNS) * ELEMENT_BYTES, "size of a shelf");
_Static_assert(TDUE_TOKEN_BYTES == TOKEN_BODY + COLUMNS * COLUMN_BYTES, "size of a token");
_Static_assert(TDUE_CAPACITY == FRAME_BYTES - 4, "size of a message");

static const uint8_t KEY_HEADER[] = {VERSION, 'K', 0, 0};
static const uint8_t SHELF_HEADER[] = {VERSION, 'S', 0};
static const uint8_t TOKEN_HEADER[] = {VERSION, 'T', 0, 0};

// ---- Bit fields

INLINE bool pack_signed(uint8_t *out, const poly *in, size_t width) {
  uint32_t overflow = 0;
  for (size_t t = 0; t < N; t++) overflow |= ((uint32_t)in->at[t] + (1u << (width - 1))) >> width;
  pack(out, in, width);
  return overflow == 0;
}

static void read_element(element *out, const uint8_t *in) {
  for (size_t i = 0; i < PRIME_COUNT; i++)
    unpack(&out->residue[i], in + i * RESIDUE_BYTES, RESIDUE_BITS, false);
}

static void write_element(uint8_t *out, const element *in) {
  for (size_t i = 0; i < PRIME_COUNT; i++) pack(out + i * RESIDUE_BYTES, &in->residue[i], RESIDUE_BITS);
}

// ---- Checks

static tdue_status check_header(const uint8_t *object, size_t size, const uint8_t *header, size_t header_size,
                                size_t expected_size) {
  if (size > 0 && object[0] != VERSION) return TDUE_VERSION;
  return size == expected_size && same_bytes(object, header, header_size) ? TDUE_OK : TDUE_FORMAT;
}

static tdue_status check_elements(const uint8_t *in, size_t count) {
  bool fits = true;
  for (size_t part = 0; part < count * PRIME_COUNT; part++)
    fits &= is_reduced(in + part * RESIDUE_BYTES, part % PRIME_COUNT);
  return fits ? TDUE_OK : TDUE_FORMAT;
}

tdue_status tdue_check_key(const uint8_t *key, size_t size) {
  TRY(check_header(key, size, KEY_HEADER, sizeof KEY_HEADER, TDUE_PUBLIC_KEY_BYTES));
  return check_elements(key + KEY_BODY, COLUMNS);
}

tdue_status tdue_check_shelf(const uint8_t *shelf, size_t size) {
  TRY(check_header(shelf, size, SHELF_HEADER, sizeof SHELF_HEADER, TDUE_SHELF_BYTES));
  if (shelf[SHELF_HOPS] > TDUE_MAX_HOPS) return TDUE_FORMAT;
  return check_elements(shelf + SHELF_BODY, 1 + COLUMNS);
}

tdue_status tdue_check_token(const uint8_t *token, size_t size) {
  return check_header(token, size, TOKEN_HEADER, sizeof TOKEN_HEADER, TDUE_TOKEN_BYTES);
}

// ---- Objects

void tdue_write_key_header(uint8_t *key) { copy_bytes(key, KEY_HEADER, sizeof KEY_HEADER); }

void tdue_write_shelf_header(uint8_t *shelf, uint8_t hops, const uint8_t *key_id) {
  copy_bytes(shelf, SHELF_HEADER, sizeof SHELF_HEADER);
  shelf[SHELF_HOPS] = hops;
  copy_bytes(shelf + SHELF_KEY_ID, key_id, TDUE_KEY_ID_BYTES);
}

void tdue_write_token_header(uint8_t *token, const uint8_t *old_id, const uint8_t *new_id) {
  copy_bytes(token, TOKEN_HEADER, sizeof TOKEN_HEADER);
  copy_bytes(token + TOKEN_OLD_ID, old_id, TDUE_KEY_ID_BYTES);
  copy_bytes(token + TOKEN_NEW_ID, new_id, TDUE_KEY_ID_BYTES);
}

void tdue_read_key(element *out, const uint8_t *key, size_t column) {
  read_element(out, key + KEY_BODY + column * ELEMENT_BYTES);
}

void tdue_write_key(uint8_t *key, size_t column, const element *in) {
  write_element(key + KEY_BODY + column * ELEMENT_BYTES, in);
}

void tdue_read_shelf(element *out, const uint8_t *shelf, size_t index) {
  read_element(out, shelf + SHELF_BODY + index * ELEMENT_BYTES);
}

void tdue_write_shelf(uint8_t *shelf, size_t index, const element *in) {
  write_element(shelf + SHELF_BODY + index * ELEMENT_BYTES, in);
}

static size_t row_offset(size_t column, size_t row) {
  const size_t top = row < TOP_ROWS ? row : TOP_ROWS;
  return TOKEN_BODY + column * COLUMN_BYTES + N / 8 * (top * TOP_BITS + (row - top) * LOW_BITS);
}

void tdue_read_token(poly *out, const uint8_t *token, size_t column, size_t row) {
  const uint8_t *in = token + row_offset(column, row);
  if (row < TOP_ROWS) {
    unpack(out, in, TOP_BITS, true);
  } else {
    unpack(out, in, LOW_BITS, true);
  }
}

bool tdue_write_token(uint8_t *token, size_t column, const poly rows[ROWS]) {
  bool fits = true;
  for (size_t row = 0; row < ROWS; row++) {
    uint8_t *out = token + row_offset(column, row);
    fits &= row < TOP_ROWS ? pack_signed(out, &rows[row], TOP_BITS) : pack_signed(out, &rows[row], LOW_BITS);
  }
  return fits;
}

void tdue_read_frame(poly *out, const uint8_t *frame, size_t index) {
  unpack(out, frame + index * (FRAME_BYTES / MESSAGE_COLUMNS), SYMBOL_BITS, false);
}

void tdue_write_frame(uint8_t *frame, size_t index, const poly *in) {
  pack(frame + index * (FRAME_BYTES / MESSAGE_COLUMNS), in, SYMBOL_BITS);
}
