/* The app's dialogs. Each is shown over the window that @parent is in. */
#pragma once

#include "ui/pages/game/session.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* These two deal in @session. */
void custom_dialog_show (GtkWidget *parent, RecessSession *session);
void stages_dialog_show (GtkWidget *parent, RecessSession *session);

/* For every game when @game is NULL. */
void help_dialog_show (GtkWidget *parent, const Game *game);

void preferences_dialog_show (GtkWidget *parent, GSettings *settings);
void shortcuts_dialog_show (GtkWidget *parent);

G_END_DECLS
