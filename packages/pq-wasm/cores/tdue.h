// Updatable encryption of book keys. docs/specifications/tdue.md is the specification, and comments name its
// sections. Each NAME_workspace() is the size of the workspace that NAME takes. A refusal writes no output.
#ifndef RAINFOREST_TDUE_H
#define RAINFOREST_TDUE_H

#include "common.h"

enum {
  TDUE_SEED_BYTES = 32,  // also coins, entropy and the arrivals key
  TDUE_KEY_ID_BYTES = 32,
  TDUE_PUBLIC_KEY_BYTES = 580612,
  TDUE_SHELF_BYTES = 622116,
  TDUE_TOKEN_BYTES = 1376324,
  TDUE_CAPACITY = 33276,
  TDUE_MAX_HOPS = 3,
};

// src/tdue.ts lists the refusals in this order.
typedef enum {
  TDUE_OK,
  TDUE_VERSION,
  TDUE_FORMAT,
  TDUE_TOO_LONG,
  TDUE_DECRYPT,
  TDUE_SEED,
  TDUE_NOT_SHORT,
  TDUE_WRONG_KEY,
  TDUE_RELATION,
  TDUE_WORN,
} tdue_status;

void tdue_init(void);

size_t tdue_public_key_workspace(void);
NODISCARD tdue_status tdue_public_key(uint8_t key[TDUE_PUBLIC_KEY_BYTES], const uint8_t *seed,
                                      size_t seed_size, void *workspace);

NODISCARD tdue_status tdue_key_id(uint8_t id[TDUE_KEY_ID_BYTES], const uint8_t *key, size_t key_size);

NODISCARD tdue_status tdue_arrivals_key(uint8_t key[TDUE_SEED_BYTES], const uint8_t *seed, size_t seed_size);

size_t tdue_encrypt_workspace(void);
NODISCARD tdue_status tdue_encrypt(uint8_t shelf[TDUE_SHELF_BYTES], const uint8_t *key, size_t key_size,
                                   const uint8_t *message, size_t message_size, const uint8_t *coins,
                                   size_t coins_size, void *workspace);

// The message is followed by zeros, and its size is little-endian.
size_t tdue_decrypt_workspace(void);
NODISCARD tdue_status tdue_decrypt(uint8_t message[TDUE_CAPACITY], uint8_t message_size[4],
                                   const uint8_t *seed, size_t seed_size, const uint8_t *shelf,
                                   size_t shelf_size, void *workspace);

// Checks the whole encoding, and reads the header.
NODISCARD tdue_status tdue_inspect(uint8_t key_id[TDUE_KEY_ID_BYTES], uint8_t *hops, const uint8_t *shelf,
                                   size_t shelf_size);

size_t tdue_rotate_workspace(void);
NODISCARD tdue_status tdue_rotate(uint8_t new_seed[TDUE_SEED_BYTES], uint8_t token[TDUE_TOKEN_BYTES],
                                  const uint8_t *old_seed, size_t old_seed_size, const uint8_t *entropy,
                                  size_t entropy_size, void *workspace);

size_t tdue_accept_workspace(void);
NODISCARD tdue_status tdue_accept(uint8_t new_key[TDUE_PUBLIC_KEY_BYTES], const uint8_t *key, size_t key_size,
                                  const uint8_t *token, size_t token_size, void *workspace);

// An updater is an accepted token and its new key, transformed once for any number of shelves. It is aligned
// like a workspace and holds nothing secret.
size_t tdue_updater_size(void);
NODISCARD tdue_status tdue_updater_prepare(void *updater, const uint8_t *new_key, size_t new_key_size,
                                           const uint8_t *token, size_t token_size);

size_t tdue_updater_apply_workspace(void);
NODISCARD tdue_status tdue_updater_apply(uint8_t updated[TDUE_SHELF_BYTES], const void *updater,
                                         uint32_t shelf_id, const uint8_t *shelf, size_t shelf_size,
                                         void *workspace);

// Both steps, for one shelf.
size_t tdue_update_workspace(void);
NODISCARD tdue_status tdue_update(uint8_t updated[TDUE_SHELF_BYTES], const uint8_t *new_key,
                                  size_t new_key_size, const uint8_t *token, size_t token_size,
                                  uint32_t shelf_id, const uint8_t *shelf, size_t shelf_size,
                                  void *workspace);

#endif
