/* The rounds that each snake of an arena has won. It hides while the court shows a solo game. */
#pragma once

#include "play/court.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_SNAKE_STANDINGS (recess_snake_standings_get_type ())

G_DECLARE_FINAL_TYPE (RecessSnakeStandings, recess_snake_standings, RECESS, SNAKE_STANDINGS,
                      GtkGrid)

GtkWidget *recess_snake_standings_new (RecessCourt *court);

G_END_DECLS
