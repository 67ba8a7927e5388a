/* The generator is SplitMix64, by Steele, Lea and Flood: a counter, scrambled. */
#include "core/random.h"

#define SEED_BITS 48
#define GOLDEN_RATIO G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

static guint64
scramble (guint64 value)
{
  value = (value ^ (value >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ (value >> 31);
}

Random
random_new (guint64 seed, guint64 stream)
{
  return (Random){ scramble (scramble (seed + GOLDEN_RATIO) + stream) };
}

guint64
random_pick_seed (void)
{
  return ((guint64) g_random_int () << 32 | g_random_int ()) >> (64 - SEED_BITS);
}

guint64
random_next (Random *random)
{
  random->state += GOLDEN_RATIO;
  return scramble (random->state);
}

int
random_below (Random *random, int bound)
{
  const guint32 range = (guint32) bound;
  guint64 scaled;

  g_assert (bound > 0);

  /* The high half of a 32-bit draw times the range is the answer. Drawing again for the few
   * smallest low halves leaves every answer the same number of draws. */
  do
    scaled = (random_next (random) >> 32) * range;
  while ((guint32) scaled < range && (guint32) scaled < -range % range);

  return (int) (scaled >> 32);
}

double
random_between (Random *random, double low, double high)
{
  return low + (high - low) * random_below (random, 10000) / 10000;
}

void
random_shuffle (Random *random, int *values, int n_values)
{
  for (int i = n_values - 1; i > 0; i--) {
    const int other = random_below (random, i + 1);
    const int value = values[i];

    values[i] = values[other];
    values[other] = value;
  }
}
