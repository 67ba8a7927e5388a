#include "store/average.h"

#include <math.h>
#include <string.h>

/* Worse than any value that a result can hold. */
#define FAR G_GINT64_CONSTANT (1000000000000000)

/* The latest games, best first. Where higher is better, their values are negated. */
typedef struct {
  gint64 costs[AVERAGE_MAX_LENGTH];
  int length;
  gint64 sum; /* of those that were finished */
} Window;

/* A binary search without a branch to mispredict, since it runs for each game ever played. */
static int
find_place (const Window *window, gint64 cost)
{
  int first = 0;

  for (int length = window->length; length > 1; length -= length / 2)
    first += (window->costs[first + length / 2 - 1] < cost) * (length / 2);

  return first + (window->length > 0 && window->costs[first] < cost);
}

static void
window_add (Window *window, gint64 cost)
{
  const int place = find_place (window, cost);

  memmove (&window->costs[place + 1], &window->costs[place],
           (window->length++ - place) * sizeof (gint64));
  window->costs[place] = cost;
  window->sum += cost != AVERAGE_UNFINISHED ? cost : 0;
}

static void
window_remove (Window *window, gint64 cost)
{
  const int place = find_place (window, cost);

  memmove (&window->costs[place], &window->costs[place + 1],
           (--window->length - place) * sizeof (gint64));
  window->sum -= cost != AVERAGE_UNFINISHED ? cost : 0;
}

static gint64
window_get_mean (const Window *window)
{
  const int n_trimmed = (window->length + 19) / 20;
  gint64 sum = window->sum;

  if (window->costs[window->length - 1 - n_trimmed] == AVERAGE_UNFINISHED)
    return AVERAGE_UNFINISHED;

  for (int i = 0; i < n_trimmed; i++) {
    const gint64 worst = window->costs[window->length - 1 - i];

    sum -= window->costs[i] + (worst != AVERAGE_UNFINISHED ? worst : 0);
  }

  return llround ((double) sum / (window->length - 2 * n_trimmed));
}

static bool
would_beat (Window window, gint64 cost, gint64 best)
{
  window_add (&window, cost);
  return window_get_mean (&window) < best;
}

/* @window is one game short. False when no value would do, and when any would. */
static bool
find_needed (const Window *window, gint64 lowest, gint64 highest, gint64 best, gint64 *needed)
{
  if (!would_beat (*window, lowest, best) || would_beat (*window, highest, best))
    return false;

  while (highest - lowest > 1) {
    const gint64 middle = lowest + (highest - lowest) / 2;

    if (would_beat (*window, middle, best))
      lowest = middle;
    else
      highest = middle;
  }

  *needed = lowest;
  return true;
}

static gint64
get_cost (const GArray *values, guint index, int sign)
{
  const gint64 value = g_array_index (values, gint64, index);

  return value != AVERAGE_UNFINISHED ? sign * value : value;
}

RollingAverage
average_roll (const GArray *values, int length, const MetricSpec *spec)
{
  const int sign = (spec->flags & METRIC_HIGHER_IS_BETTER) != 0 ? -1 : 1;
  RollingAverage average = { .length = length, .is_known = values->len >= (guint) length };
  gint64 current = AVERAGE_UNFINISHED;
  gint64 best = AVERAGE_UNFINISHED;
  Window window = { .length = 0 };

  g_return_val_if_fail (length > 2 && length <= AVERAGE_MAX_LENGTH, average);

  for (guint i = 0; i < values->len; i++) {
    window_add (&window, get_cost (values, i, sign));
    if (window.length == length) {
      current = window_get_mean (&window);
      best = MIN (best, current);
      window_remove (&window, get_cost (values, i + 1 - length, sign));
    }
  }

  average.has_current = current != AVERAGE_UNFINISHED;
  average.has_best = best != AVERAGE_UNFINISHED;
  average.has_needed = average.has_best && find_needed (&window, sign > 0 ? 0 : -FAR,
                                                        sign > 0 ? FAR : 0, best, &average.needed);
  average.current = average.has_current ? sign * current : 0;
  average.best = average.has_best ? sign * best : 0;
  average.needed *= sign;

  return average;
}
