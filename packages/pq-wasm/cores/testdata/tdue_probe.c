// Entry points through which tests reach what the TDUE core does not export.
#include "tdue_key.h"
#include "tdue_real.h"

// Writes a as the first element of a public key.
void EXPORT(probe_a)(uint8_t *key, element *workspace) {
  tdue_sample_a(workspace);
  tdue_write_key(key, 0, workspace);
}

double EXPORT(probe_log)(double x) { return real_log(both(x))[0]; }
double EXPORT(probe_exp)(double x) { return real_exp(both(x))[1]; }
double EXPORT(probe_cos)(double turns) { return on_circle(both(turns)).re[0]; }
double EXPORT(probe_sin)(double turns) { return on_circle(both(turns)).im[1]; }
double EXPORT(probe_floor)(double x) { return real_floor(both(x))[0]; }
