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
