#include "threshold_committee.h"

static const struct {
  uint32_t t, n, accept_radius, sample_radius, instances;
} PARAMETERS[] = {
    {2, 2, 252778, 252833, 16},  {2, 3, 310060, 310138, 24},  {3, 3, 246490, 246546, 32},
    {2, 4, 305919, 305997, 24},  {3, 4, 279235, 279314, 56},  {4, 4, 243463, 243519, 64},
    {2, 5, 285363, 285459, 24},  {3, 5, 282800, 282912, 112}, {4, 5, 259427, 259526, 240},
    {5, 5, 239924, 239981, 128}, {2, 6, 300265, 300362, 32},  {3, 6, 277014, 277139, 152},
    {4, 6, 268705, 268831, 592}, {5, 6, 250590, 250686, 800}, {6, 6, 219245, 219301, 296},
};

bool threshold_find_committee(committee *group, uint32_t t, uint32_t n) {
  for (size_t row = 0; row < sizeof PARAMETERS / sizeof *PARAMETERS; row++) {
    if (PARAMETERS[row].t != t || PARAMETERS[row].n != n) continue;
    *group = (committee){.t = t,
                         .n = n,
                         .accept_radius = PARAMETERS[row].accept_radius,
                         .sample_radius = PARAMETERS[row].sample_radius,
                         .instances = PARAMETERS[row].instances};
    for (uint32_t set = 0; set < 1u << n; set++) {
      if (size_of_set(set) == n - t + 1) group->subsets[group->subset_count++] = (uint8_t)set;
    }
    return true;
  }
  return false;
}

uint32_t EXPORT(threshold_instances)(uint32_t t, uint32_t n) {
  committee group;
  return threshold_find_committee(&group, t, n) ? group.instances : 0;
}

bool threshold_read_key(committee *group, const uint8_t *key, size_t key_size) {
  enum { RHO_AT = 2, IMAGES_AT = RHO_AT + THRESHOLD_RHO_BYTES };
  if (key_size < IMAGES_AT || !threshold_find_committee(group, key[0], key[1])) return false;
  group->rho = key + RHO_AT;
  group->images = key + IMAGES_AT;
  return key_size - IMAGES_AT == group->subset_count * THRESHOLD_IMAGE_BYTES &&
         threshold_check_images(group->images, key_size - IMAGES_AT) == THRESHOLD_OK;
}

typedef struct {
  const committee *group;
  uint32_t signers;
  uint8_t *owners;
  size_t order[THRESHOLD_MAX_SUBSETS], room[THRESHOLD_MAX_MEMBERS];
} search;

static bool assign_from(search *state, size_t step) {
  if (step == state->group->subset_count) return true;
  const size_t subset = state->order[step];
  for (uint8_t member = 0; member < state->group->n; member++) {
    if (!has_member(state->group->subsets[subset] & state->signers, member) || state->room[member] == 0)
      continue;
    state->owners[subset] = member;
    state->room[member]--;
    if (assign_from(state, step + 1)) return true;
    state->room[member]++;
  }
  return false;
}

bool threshold_assign(uint8_t owners[THRESHOLD_MAX_SUBSETS], const committee *group, uint32_t signers) {
  if (signers >> group->n || size_of_set(signers) != group->t) return false;
  search state = {.group = group, .signers = signers, .owners = owners};
  size_t placed = 0;
  for (uint32_t holders = 1; holders <= group->t; holders++) {
    for (size_t subset = 0; subset < group->subset_count; subset++) {
      if (size_of_set(group->subsets[subset] & signers) == holders) state.order[placed++] = subset;
    }
  }
  for (size_t member = 0; member < group->n; member++) {
    state.room[member] = (group->subset_count + group->t - 1) / group->t;
  }
  return assign_from(&state, 0);
}

void threshold_t1(quad *t1, const committee *group) {
  zero_bytes(t1, sizeof *t1);
  for (size_t subset = 0; subset < group->subset_count; subset++) {
    threshold_add_image(t1, group->images + subset * THRESHOLD_IMAGE_BYTES);
  }
  EACH_COEFFICIENT(i) t1->at[i] = rounded_key(canonical(t1->at[i]));
}
