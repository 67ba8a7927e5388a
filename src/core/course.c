#include "core/course.h"

Drill *
drill_new (int topic, GameState *start, GBytes *memo)
{
  Drill *drill = g_new (Drill, 1);

  *drill = (Drill){ .topic = topic, .start = start, .memo = memo };
  return drill;
}

void
drill_free (Drill *drill)
{
  game_state_free (drill->start);
  g_clear_pointer (&drill->memo, g_bytes_unref);
  g_free (drill);
}

int
course_find_topic (const Course *course, const char *id)
{
  for (int topic = 0; topic < course->n_topics; topic++) {
    if (g_ascii_strcasecmp (course->topics[topic].id, id) == 0)
      return topic;
  }

  return -1;
}

GArray *
mistakes_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Mistake));
}

static int
compare_costliest_first (gconstpointer a, gconstpointer b)
{
  return ((const Mistake *) b)->cost - ((const Mistake *) a)->cost;
}

void
mistakes_sort (GArray *mistakes)
{
  g_array_sort (mistakes, compare_costliest_first);
}
