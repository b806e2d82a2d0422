// The dimensions of TDUE's keys, shelves and tokens ("Parameters").
#ifndef RAINFOREST_TDUE_PARAMS_H
#define RAINFOREST_TDUE_PARAMS_H

#include "ring.h"

enum {
  DIGIT_BITS = 9,
  GADGET_COLUMNS = 9,
  MESSAGE_COLUMNS = 5,
  COLUMNS = GADGET_COLUMNS + MESSAGE_COLUMNS,
  TOP_ROWS = 2,
  ROWS = TOP_ROWS + GADGET_COLUMNS,
};

#endif
