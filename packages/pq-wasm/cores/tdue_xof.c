#include "tdue_xof.h"

static void absorb_text(shake256 *sponge, const char *text) {
  for (; *text; text++) shake256_absorb(sponge, text, 1);
}

static void start(shake256 *sponge, xof source, size_t index) {
  const uint8_t separator = 0;
  const uint32_t suffix = (uint32_t)index;
  shake256_init(sponge);
  absorb_text(sponge, "Rainforest-TDUE-1/");
  absorb_text(sponge, source.label);
  shake256_absorb(sponge, &separator, sizeof separator);
  shake256_absorb(sponge, source.data, source.data_size);
  shake256_absorb(sponge, &suffix, sizeof suffix);
}

void tdue_xof(void *out, size_t size, xof source, size_t index) {
  shake256 sponge;
  start(&sponge, source, index);
  shake256_finish(&sponge);
  shake256_squeeze(&sponge, out, size);
  wipe(&sponge, sizeof sponge);
}

void tdue_xof_pair(void *first, void *second, size_t size, xof source, size_t first_index,
                   size_t second_index) {
  shake256 sponges[2];
  shake256x2 pair;
  start(&sponges[0], source, first_index);
  start(&sponges[1], source, second_index);
  shake256x2_finish(&pair, &sponges[0], &sponges[1]);
  shake256x2_squeeze(&pair, first, second, size);
  wipe(sponges, sizeof sponges);
  wipe(&pair, sizeof pair);
}

void tdue_small_pair(poly *first, poly *second, xof source, size_t first_index, size_t second_index) {
  uint8_t bits[2][SMALL_BYTES];
  tdue_xof_pair(bits[0], bits[1], SMALL_BYTES, source, first_index, second_index);
  ring_small(first, bits[0]);
  ring_small(second, bits[1]);
  wipe(bits, sizeof bits);
}

void tdue_sample_mask(mask *out, xof source) {
  _Static_assert((2 + COLUMNS) % 4 == 0, "a mask's polynomials come in fours");
  shake256 sponges[4];
  uint8_t bits[4][SMALL_BYTES];
  for (size_t first = 0; first < 2 + COLUMNS; first += 4) {
    for (size_t i = 0; i < 4; i++) start(&sponges[i], source, first + i);
    shake256x4_output(bits, SMALL_BYTES / 8, sponges);
    for (size_t i = 0, index = first; i < 4; i++, index++) {
      ring_small(index == 0 ? &out->secret : &out->noise[index - 1], bits[i]);
    }
  }
  wipe(sponges, sizeof sponges);
  wipe(bits, sizeof bits);
}

void tdue_sample_a(element *out) {
  for (size_t i = 0; i < PRIME_COUNT; i++) {
    shake256 sponge;
    start(&sponge, (xof){"a", NULL, 0}, i);
    shake256_finish(&sponge);
    ring_uniform(&out->residue[i], &sponge, i);
  }
}
