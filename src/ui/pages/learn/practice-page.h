/* A lesson, its drills or the player's puzzles, on the real board. */
#pragma once

#include "learn/practice.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_PRACTICE_PAGE (recess_practice_page_get_type ())

G_DECLARE_FINAL_TYPE (RecessPracticePage, recess_practice_page, RECESS, PRACTICE_PAGE, AdwBin)

/* Each pushes the page in the window that @widget is in. */
void recess_practice_page_push_lesson (GtkWidget *widget, RecessTutor *tutor, int topic,
                                       LessonStep step);
void recess_practice_page_push_puzzles (GtkWidget *widget, RecessTutor *tutor);

G_END_DECLS
