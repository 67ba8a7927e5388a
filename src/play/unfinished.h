/* A game that was put aside, as an item of a list. */
#pragma once

#include "store/saves.h"

G_BEGIN_DECLS

#define RECESS_TYPE_UNFINISHED (recess_unfinished_get_type ())

/* Properties, read-only:
 *   round    NULL until its file has been read
 *   problem  why it cannot be resumed, for the player; or NULL */
G_DECLARE_FINAL_TYPE (RecessUnfinished, recess_unfinished, RECESS, UNFINISHED, GObject)

/* @saves must last until it is detached. */
RecessUnfinished *recess_unfinished_new (Saves *saves, const AsideGame *aside);
void recess_unfinished_detach (RecessUnfinished *self);

const AsideGame *recess_unfinished_get_aside (RecessUnfinished *self);

/* When it was put aside, in seconds since 1970. */
gint64 recess_unfinished_get_date (RecessUnfinished *self);

/* The milliseconds played. */
gint64 recess_unfinished_get_clock (RecessUnfinished *self);

/* For its level and its picture. The first call begins to read it, so ask only for rows on show. */
const Round *recess_unfinished_get_round (RecessUnfinished *self);
const char *recess_unfinished_get_problem (RecessUnfinished *self);

G_END_DECLS
