/* A level's latest results and running averages, for whoever plays against the clock. */
#pragma once

#include "store/store.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_SESSION_PANEL (recess_session_panel_get_type ())

G_DECLARE_FINAL_TYPE (RecessSessionPanel, recess_session_panel, RECESS, SESSION_PANEL, AdwBin)

GtkWidget *recess_session_panel_new (void);

/* It then follows @store by itself, while it is on show. The same level again costs nothing. */
void recess_session_panel_set_level (RecessSessionPanel *self, RecessStore *store,
                                     const Options *level);

G_END_DECLS
