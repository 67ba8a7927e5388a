/* Random numbers that are the same on every machine and in every release.
 * Game codes and Snake's food depend on this exact stream. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} Random;

/* Different streams of one seed are unrelated to each other. */
Random random_new (guint64 seed, guint64 stream);

/* A fresh seed, small enough that its game code is easy to type. */
guint64 random_pick_seed (void);

guint64 random_next (Random *random);

/* Uniform over 0 … bound - 1. */
int random_below (Random *random, int bound);

/* For art, where ten thousand steps are fine enough. */
double random_between (Random *random, double low, double high);

void random_shuffle (Random *random, int *values, int n_values);
