#include "tdue_trapdoor.h"

#define MAX_SINGULAR_VALUE 580.0
#define ROUNDING_VARIANCE (1.0 / 12)
#define LOW_VARIANCE (SIGMA_LOW * SIGMA_LOW - SIGMA_GADGET * SIGMA_GADGET)
#define KAPPA (SIGMA_GADGET * SIGMA_GADGET / LOW_VARIANCE)

tdue_status tdue_prepare_trapdoor(trapdoor *out, const key_workspace *generated) {
  for (size_t j = 0; j < GADGET_COLUMNS; j++) {
    for (size_t i = 0; i < TOP_ROWS; i++) tdue_slots_of_poly(&out->r[j][i], &generated->r[j][i]);
  }

  const double gamma = KAPPA * SIGMA_LOW * SIGMA_LOW, variance = SIGMA_TOP * SIGMA_TOP - ROUNDING_VARIANCE;
  u64x2 too_long = {0};
  for (size_t t = 0; t < SLOT_PAIRS; t++) {
    f64x2 g00 = {0}, g11 = {0};
    complex_pair g10 = {0};
    for (size_t j = 0; j < GADGET_COLUMNS; j++) {
      const complex_pair r0 = out->r[j][0].pair[t], r1 = out->r[j][1].pair[t];
      g00 += squared_magnitude(r0);
      g11 += squared_magnitude(r1);
      g10 = complex_add(g10, complex_multiply(r1, conjugate(r0)));
    }
    const f64x2 largest = (g00 + g11) / 2 + real_sqrt((g00 - g11) * (g00 - g11) / 4 + squared_magnitude(g10));
    too_long |= (u64x2)(largest > MAX_SINGULAR_VALUE * MAX_SINGULAR_VALUE);
    out->l00[t] = real_sqrt(variance - gamma * g00);
    out->l10.pair[t] = complex_scale(g10, -gamma / out->l00[t]);
    out->l11[t] = real_sqrt(variance - gamma * g11 - squared_magnitude(out->l10.pair[t]));
  }
  return too_long[0] | too_long[1] ? TDUE_SEED : TDUE_OK;
}

// Adds scale * R * low to the slots in work->top, and then those, rounded, to the top rows of x.
static void add_through_r(poly x[TOP_ROWS], const trapdoor *door, double scale,
                          const poly low[GADGET_COLUMNS], preimage_workspace *work) {
  for (size_t j = 0; j < GADGET_COLUMNS; j++) {
    tdue_slots_of_poly(&work->row, &low[j]);
    for (size_t t = 0; t < SLOT_PAIRS; t++) {
      const complex_pair scaled = complex_scale(work->row.pair[t], both(scale));
      UNROLL for (size_t i = 0; i < TOP_ROWS; i++) {
        work->top[i].pair[t] =
            complex_add(work->top[i].pair[t], complex_multiply(door->r[j][i].pair[t], scaled));
      }
    }
  }
  for (size_t i = 0; i < TOP_ROWS; i++) tdue_add_rounded(&x[i], &work->top[i]);
}

// Steps 1 to 3 of Preimage. The covariance of y is what (R z, z) lacks to be spherical.
static void perturb(poly y[ROWS], const trapdoor *door, const uniform_row uniform[ROWS],
                    preimage_workspace *work) {
  const f64x2 width = real_sqrt(both(LOW_VARIANCE - ROUNDING_VARIANCE)), *normals = work->normals.pair;
  for (size_t row = 0; row < ROWS; row++) {
    tdue_normals(&work->normals, &uniform[row]);
    if (row < TOP_ROWS) {
      tdue_slots_of_reals(&work->top[row], &work->normals);
      continue;
    }
    for (size_t t = 0; t < VECTORS; t++) {
      y[row].vector[t] = nearest_integers(width * normals[2 * t], width * normals[2 * t + 1]);
    }
  }
  for (size_t t = 0; t < SLOT_PAIRS; t++) {
    const complex_pair n0 = work->top[0].pair[t], n1 = work->top[1].pair[t];
    work->top[0].pair[t] = complex_scale(n0, door->l00[t]);
    work->top[1].pair[t] =
        complex_add(complex_multiply(door->l10.pair[t], n0), complex_scale(n1, door->l11[t]));
  }
  zero_bytes(y, TOP_ROWS * sizeof *y);
  add_through_r(y, door, -KAPPA, &y[TOP_ROWS], work);
}

void tdue_preimage(poly x[ROWS], element *target, const trapdoor *door, image_map *map,
                   const preimage_coins *coins, preimage_workspace *work) {
  perturb(x, door, coins->perturb, work);

  tdue_image(&work->image, map, x);
  ring_subtract(target, &work->image);
  ring_garner(work->digits, target);
  tdue_sample_gadget(work->z, work->digits, coins->gadget);

  zero_bytes(work->top, sizeof work->top);
  add_through_r(x, door, 1, work->z, work);
  for (size_t j = 0; j < GADGET_COLUMNS; j++) {
    for (size_t t = 0; t < VECTORS; t++) x[TOP_ROWS + j].vector[t] += work->z[j].vector[t];
  }
}
