/* The High Scores page: a level's tables and statistics, and a game's recent results. */
#pragma once

#include "store/store.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_SCORES_PAGE (recess_scores_page_get_type ())

/* Signals:
 *   watch (Round *)  the player asked for this replay, which is borrowed */
G_DECLARE_FINAL_TYPE (RecessScoresPage, recess_scores_page, RECESS, SCORES_PAGE, AdwBin)

GtkWidget *recess_scores_page_new (RecessStore *store);

/* @marked_id, which may be NULL, is the EXTRA_ID of a result to point out. */
void recess_scores_page_show (RecessScoresPage *self, const Options *level, const char *marked_id);

G_END_DECLS
