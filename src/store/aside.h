/* What is known of an unfinished game without playing through its record. */
#pragma once

#include "store/daily.h"
#include "store/result.h"

typedef struct {
  char name[RESULT_MAX_ID_LENGTH + 1]; /* of its file, without the suffix */
  gint64 left;                         /* in milliseconds since 1970 */
  gint64 clock;
  guint64 seed;
  Day day; /* of a daily deal's first try, or 0 */
} AsideGame;
