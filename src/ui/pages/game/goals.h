/* What a round is played for: a stage's stars, a daily's goal or a challenge. */
#pragma once

#include "core/round.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_GOALS (recess_goals_get_type ())

G_DECLARE_FINAL_TYPE (RecessGoals, recess_goals, RECESS, GOALS, GtkBox)

/* It is visible while there is something to show. */
void recess_goals_show (RecessGoals *self, const Round *round);

/* The conditions that were missed, a line each, for a screen reader. */
void recess_goals_describe_missed (RecessGoals *self, GString *text);

G_END_DECLS
