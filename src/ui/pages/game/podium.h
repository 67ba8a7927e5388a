/* What fills the room beside the board: the level's best results, or until there are any, how the
 * game is played. */
#pragma once

#include "play/shelf.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_PODIUM (recess_podium_get_type ())

G_DECLARE_FINAL_TYPE (RecessPodium, recess_podium, RECESS, PODIUM, GtkBox)

GtkWidget *recess_podium_new (RecessShelf *shelf);

G_END_DECLS
