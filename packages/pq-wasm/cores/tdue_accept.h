#ifndef RAINFOREST_TDUE_ACCEPT_H
#define RAINFOREST_TDUE_ACCEPT_H

#include "tdue_key.h"

// Declared here because TokenGen ends with Accept, and so holds one.
typedef struct {
  uint8_t new_key[TDUE_PUBLIC_KEY_BYTES];
  image_map map;
  poly x[ROWS];
  element column, old_column;
} accept_workspace;

#endif
