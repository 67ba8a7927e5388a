/* A move, and the events that tell what it did. */
#pragma once

#include "core/grid.h"

#include <glib.h>

/* Spelled as its kind, its cells and its data: "U", "o3,4", "p0,0-2,0", "l3,4:fa2f".
 *
 * A game picks letters for its kinds. A kind that is a punctuation mark is an aside, such as a
 * hint or a wasted click: it is logged and applied, but Undo passes over it. */
typedef struct {
  char kind;
  int n_cells;
  Cell cells[2];
  const char *data; /* NULL, or printable ASCII with no space or '*'; borrowed */
} Move;

/* A hint that was paid for out of an allowance. */
#define MOVE_HINT '?'

static inline Move
move_plain (char kind)
{
  return (Move){ .kind = kind };
}

static inline Move
move_at (char kind, Cell cell)
{
  return (Move){ .kind = kind, .n_cells = 1, .cells = { cell } };
}

static inline Move
move_between (char kind, Cell from, Cell to)
{
  return (Move){ .kind = kind, .n_cells = 2, .cells = { from, to } };
}

bool move_is_aside (const Move *move);
bool move_equal (const Move *a, const Move *b);
void move_spell (const Move *move, GString *text);

/* The move's data points into @text. */
bool move_parse (const char *text, Move *move);

/* Each game has its own enum of kinds, and says what the other fields mean for each. */
typedef struct {
  int kind;
  Cell from;
  Cell to;
  int value;
} Event;

/* An array of Event. */
GArray *events_new (void);

/* @events is NULL when nobody is watching. */
static inline void
events_add (GArray *events, Event event)
{
  if (events != NULL)
    g_array_append_val (events, event);
}
