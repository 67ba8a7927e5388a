/* What is known of an unfinished game without playing through its record. */
#pragma once

#include "store/daily.h"
#include "store/result.h"

#define EXTRA_LEFT "left" /* when it was put aside, in milliseconds since 1970 */

#define ASIDE_FOLDER "unfinished"
#define ASIDE_MAX_NAME_LENGTH (RESULT_MAX_ID_LENGTH + 16)

typedef struct {
  char name[ASIDE_MAX_NAME_LENGTH + 1]; /* of its file, without the suffix; as a rule, its id */
  gint64 left;
  gint64 clock;
  guint64 seed;
  GQuark level;     /* its options, as a record spells them */
  Day day;          /* of a daily deal's first try, or 0 */
  bool is_readable; /* the lines above its board are those of a record that we know */
} AsideGame;

GQuark aside_get_level (const Options *options);
AsideGame aside_describe_round (const Round *round);

/* From the lines above the board. @name may be NULL for the record's id. @date, in milliseconds,
 * stands in where the record does not say when it was left. */
AsideGame aside_describe_record (const char *name, const char *text, gsize size, gint64 date);

/* Names it so that it can be kept beside another state of the same round. */
void aside_name_by_clock (AsideGame *aside);

/* Within the data folder. */
char *aside_get_file (const char *game_id, const char *name);
