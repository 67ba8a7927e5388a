/* Which picture the tiles show. A round carries its picture's id, and workers fetch the pixels. */
#include "ui/compat.h"
#include "ui/games/fifteen/fifteen-board-private.h"
#include "ui/games/fifteen/fifteen-painting.h"
#include "ui/games/fifteen/fifteen-photo.h"
#include "ui/worker.h"

#include <glib/gi18n-lib.h>

#define EXTRA_PICTURE "picture"
#define KEY_PICTURE "picture"

static gpointer
load (gpointer id, const Work *work, GError **error)
{
  cairo_surface_t *picture = fifteen_painting_render (id);

  return picture != NULL ? picture : fifteen_photo_load (id);
}

static void
on_loaded (gpointer owner, gpointer id, gpointer picture, const GError *error)
{
  RecessFifteenBoard *self = owner;

  g_clear_object (&self->loading);
  self->picture = picture;
  recess_board_forget_looks (RECESS_BOARD (self));
  if (picture == NULL)
    recess_board_toast (RECESS_BOARD (self), _ ("This game’s picture is not on this computer"));
}

static void
start_loading (RecessFifteenBoard *self)
{
  const WorkerJob job = {
    .run = load,
    .input = g_strdup (self->picture_id),
    .free_input = g_free,
    .free_answer = (GDestroyNotify) cairo_surface_destroy,
    .done = on_loaded,
    .owner = self,
  };

  worker_start (&job, worker_renew (&self->loading));
}

static void
show (RecessFifteenBoard *self, const char *id)
{
  if (g_strcmp0 (self->picture_id, id) == 0)
    return;

  worker_cancel (&self->loading);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_free (self->picture_id);
  self->picture_id = g_strdup (id);
  recess_board_set_action_state (RECESS_BOARD (self), "picture", g_variant_new_string (id));
  if (*id != '\0')
    start_loading (self);
  recess_board_forget_looks (RECESS_BOARD (self));
}

/* A round that has not begun takes the picture that was last chosen. */
void
fifteen_picture_follow_round (RecessFifteenBoard *self)
{
  RecessBoard *board = RECESS_BOARD (self);
  RecessController *controller = recess_board_get_controller (board);
  const Round *round = recess_controller_get_round (controller);
  const char *own = round_get_extra (round, EXTRA_PICTURE);
  g_autofree char *chosen = NULL;

  if (own != NULL || round_get_length (round) > 0 || !recess_board_is_live (board)) {
    show (self, own != NULL ? own : "");
    return;
  }

  chosen = g_settings_get_string (recess_board_get_settings (board), KEY_PICTURE);
  show (self, chosen);
  if (*chosen != '\0')
    recess_controller_set_extra (controller, EXTRA_PICTURE, chosen);
}

void
fifteen_picture_choose (RecessFifteenBoard *self, const char *id)
{
  RecessBoard *board = RECESS_BOARD (self);

  worker_cancel (&self->importing);
  g_settings_set_string (recess_board_get_settings (board), KEY_PICTURE, id);
  show (self, id);
  recess_controller_set_extra (recess_board_get_controller (board), EXTRA_PICTURE,
                               *id != '\0' ? id : NULL);
}

static gpointer
import (gpointer file, const Work *work, GError **error)
{
  return fifteen_photo_import (file, error);
}

static void
on_imported (gpointer owner, gpointer file, gpointer answer, const GError *error)
{
  RecessFifteenBoard *self = owner;
  g_autofree char *id = answer;

  g_clear_object (&self->importing);
  if (id == NULL) {
    compat_alert (GTK_WIDGET (self), _ ("Cannot Use This Picture"), error->message, NULL, NULL,
                  NULL);
    return;
  }

  /* The same id may have been missing until now. */
  g_clear_pointer (&self->picture_id, g_free);
  fifteen_picture_choose (self, id);

  /* Fetching the photo paused the game, and the cover would hide that it has arrived. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    recess_controller_resume (recess_board_get_controller (RECESS_BOARD (self)));
}

static void
use_photo (gpointer owner, GFile *file)
{
  RecessFifteenBoard *self = owner;
  const WorkerJob job = {
    .run = import,
    .input = g_object_ref (file),
    .free_input = g_object_unref,
    .free_answer = g_free,
    .done = on_imported,
    .owner = self,
  };

  worker_start (&job, worker_renew (&self->importing));
}

void
fifteen_picture_ask_for_photo (RecessFifteenBoard *self)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Picture"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  compat_open_file (GTK_WIDGET (self), _ ("Choose a Photo"), filter, use_photo, self);
}

bool
fifteen_picture_take_file (RecessBoard *board, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  if (!g_str_has_prefix (type, "image/"))
    return false;

  use_photo (board, file);
  return true;
}

void
fifteen_picture_clear (RecessFifteenBoard *self)
{
  worker_cancel (&self->loading);
  worker_cancel (&self->importing);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->picture_id, g_free);
}
