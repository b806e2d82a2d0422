// Usage: valgrind threshold_secrets [control]
// Tells Memcheck that shares and seeds are undefined, so that it reports each branch and address that depends
// on them. The control branches on a response, to show that the marks reach that far.
#include <stdio.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

#include "threshold_example.h"

static void mark_secret(void *bytes, size_t size) { (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, size); }
static void mark_public(void *bytes, size_t size) { (void)VALGRIND_MAKE_MEM_DEFINED(bytes, size); }

int main(int argc, char **argv) {
  void *work = aligned_alloc(16, threshold_workspace());
  run_example(work);
  if (argc > 1 && example.responses[INSTANCES / 8] & 1) puts(argv[1]);
  free(work);
  return 0;
}
