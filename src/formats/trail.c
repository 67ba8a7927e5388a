/* Stored as "1 TRAVEL POINTS". A point is three numbers, each a step from the point before: the
 * milliseconds times 8 plus the buttons, then x, then y. */
#include "formats/trail.h"

#include <math.h>
#include <string.h>

#define VERSION "1 "
#define FIRST_INTERVAL 30 /* milliseconds between the samples of a motion */
#define LAST_INTERVAL 60000
#define MAX_COORDINATE (4 * GRID_MAX_SIDE * TRAIL_UNITS)
#define N_BUTTON_STATES 8

/* A number is written five bits at a time, lowest first. The upper half means that more follow. */
static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
#define MORE 32

struct Trail {
  GArray *points;
  GString *text; /* the points as they are stored */
  gint64 interval;
  TrailPoint latest; /* whether or not it was kept */
  double travel;     /* in TRAIL_UNITS */
};

Trail *
trail_new_empty (void)
{
  Trail *trail = g_new0 (Trail, 1);

  trail->points = g_array_new (FALSE, FALSE, sizeof (TrailPoint));
  trail->text = g_string_new (NULL);
  trail->interval = FIRST_INTERVAL;
  return trail;
}

void
trail_free (Trail *trail)
{
  g_array_unref (trail->points);
  g_string_free (trail->text, TRUE);
  g_free (trail);
}

static TrailPoint
get_point (const Trail *trail, guint index)
{
  return g_array_index (trail->points, TrailPoint, index);
}

static TrailPoint
get_last (const Trail *trail)
{
  return trail->points->len > 0 ? get_point (trail, trail->points->len - 1) : (TrailPoint){ 0 };
}

/* The sign goes into the lowest bit, so that a small step either way is one digit. */
static void
put_number (GString *text, gint64 number)
{
  guint64 rest = number < 0 ? -2 * number - 1 : 2 * number;

  for (; rest >= MORE; rest /= MORE)
    g_string_append_c (text, digits[MORE + rest % MORE]);
  g_string_append_c (text, digits[rest]);
}

static bool
take_number (const char **at, gint64 *number)
{
  gint64 folded = 0;

  for (int shift = 0; shift < 40 && **at != '\0' && strchr (digits, **at) != NULL; shift += 5) {
    const gint64 digit = strchr (digits, *(*at)++) - digits;

    folded += digit % MORE << shift;
    if (digit < MORE) {
      *number = folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
      return true;
    }
  }
  return false;
}

static void
keep (Trail *trail, TrailPoint point)
{
  const TrailPoint last = get_last (trail);

  put_number (trail->text, (point.time - last.time) * N_BUTTON_STATES + point.buttons);
  put_number (trail->text, point.x - last.x);
  put_number (trail->text, point.y - last.y);
  g_array_append_val (trail->points, point);
}

static bool
is_due (const Trail *trail, TrailPoint point)
{
  const TrailPoint last = get_last (trail);

  return trail->points->len == 0 || point.buttons != last.buttons ||
         point.time - last.time >= trail->interval;
}

static void
thin (Trail *trail)
{
  g_autoptr (GArray) points = trail->points;

  trail->points = g_array_new (FALSE, FALSE, sizeof (TrailPoint));
  g_string_truncate (trail->text, 0);
  trail->interval += trail->interval / 2;
  for (guint i = 0; i < points->len; i++) {
    if (is_due (trail, g_array_index (points, TrailPoint, i)))
      keep (trail, g_array_index (points, TrailPoint, i));
  }
}

void
trail_add (Trail *trail, TrailPoint point)
{
  point.time = CLAMP (point.time, trail->latest.time, ROUND_MAX_TIME);
  point.x = CLAMP (point.x, -MAX_COORDINATE, MAX_COORDINATE);
  point.y = CLAMP (point.y, -MAX_COORDINATE, MAX_COORDINATE);
  point.buttons %= N_BUTTON_STATES;

  if (point.time > 0 && trail->points->len > 0)
    trail->travel += hypot (point.x - trail->latest.x, point.y - trail->latest.y);
  trail->latest = point;

  /* Thinning keeps every click, so once those alone fill the trail, it takes no more points. */
  while (trail->text->len >= TRAIL_MAX_BYTES && trail->interval < LAST_INTERVAL)
    thin (trail);
  if (trail->text->len < TRAIL_MAX_BYTES && is_due (trail, point))
    keep (trail, point);
}

static bool
read_points (Trail *trail, const char *at)
{
  while (*at != '\0') {
    const TrailPoint last = get_last (trail);
    gint64 delay;
    gint64 dx;
    gint64 dy;

    if (trail->text->len >= TRAIL_MAX_BYTES || !take_number (&at, &delay) ||
        !take_number (&at, &dx) || !take_number (&at, &dy) || delay < 0 ||
        ABS (last.x + dx) > MAX_COORDINATE || ABS (last.y + dy) > MAX_COORDINATE ||
        last.time + delay / N_BUTTON_STATES > ROUND_MAX_TIME)
      return false;

    trail->latest = (TrailPoint){ last.time + delay / N_BUTTON_STATES, last.x + (int) dx,
                                  last.y + (int) dy, delay % N_BUTTON_STATES };
    keep (trail, trail->latest);
  }
  return true;
}

Trail *
trail_load (const Round *round)
{
  const char *text = round_get_extra (round, EXTRA_PATH);
  g_autoptr (Trail) trail = trail_new_empty ();
  char *points = NULL;
  guint64 travel;

  if (text == NULL || !g_str_has_prefix (text, VERSION))
    return g_steal_pointer (&trail);

  travel = g_ascii_strtoull (text + strlen (VERSION), &points, 10);
  trail->travel = (double) MIN (travel, G_MAXINT);
  return *points == ' ' && read_points (trail, points + 1) ? g_steal_pointer (&trail)
                                                           : trail_new_empty ();
}

char *
trail_to_string (const Trail *trail)
{
  if (trail->points->len == 0)
    return NULL;
  return g_strdup_printf (VERSION "%.0f %s", trail->travel, trail->text->str);
}

void
trail_store (const Trail *trail, Round *round)
{
  g_autofree char *text = trail_to_string (trail);

  round_set_extra (round, EXTRA_PATH, text);
}

const GArray *
trail_get_points (const Trail *trail)
{
  return trail->points;
}

bool
trail_find (const Trail *trail, gint64 time, TrailPoint *point)
{
  guint low = 0;
  guint high = trail->points->len;

  if (high == 0)
    return false;

  while (high - low > 1) {
    const guint middle = (low + high) / 2;

    if (get_point (trail, middle).time <= time)
      low = middle;
    else
      high = middle;
  }

  *point = get_point (trail, low);
  if (high < trail->points->len && time > point->time) {
    const TrailPoint next = get_point (trail, high);
    /* A long gap is a rest: the pointer set off only just before the next sample. */
    const gint64 start = MAX (point->time, next.time - 4 * trail->interval);
    const double share = (double) MAX (time - start, 0) / (double) (next.time - start);

    point->x += (int) lround ((next.x - point->x) * share);
    point->y += (int) lround ((next.y - point->y) * share);
  }
  point->time = time;
  return true;
}

double
trail_get_travel (const Trail *trail)
{
  return trail->travel / TRAIL_UNITS;
}

void
trail_set_travel (Trail *trail, double cells)
{
  trail->travel = CLAMP (cells * TRAIL_UNITS, 0, G_MAXINT);
}
