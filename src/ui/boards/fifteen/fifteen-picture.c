/* Which picture the tiles show. A round carries its picture's id, and workers fetch the pixels. */
#include "ui/boards/fifteen/fifteen-board-private.h"
#include "ui/boards/fifteen/fifteen-painting.h"
#include "ui/boards/fifteen/fifteen-photo.h"
#include "ui/compat.h"

#include <glib/gi18n-lib.h>

#define EXTRA_PICTURE "picture"
#define KEY_PICTURE "picture"

static void
cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

/* Takes @input. Disposing of the board cancels the work, so @done may touch @self only if the
 * task was not cancelled. */
static void
start_work (RecessFifteenBoard *self, GCancellable **cancellable, GTaskThreadFunc run,
            gpointer input, GDestroyNotify free_input, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = NULL;

  cancel (cancellable);
  *cancellable = g_cancellable_new ();
  task = g_task_new (NULL, *cancellable, done, self);
  g_task_set_task_data (task, input, free_input);
  g_task_run_in_thread (task, run);
}

static bool
was_cancelled (GAsyncResult *result)
{
  return g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result)));
}

static void
load (GTask *task, gpointer source, gpointer id, GCancellable *cancellable)
{
  cairo_surface_t *picture = fifteen_painting_render (id);

  g_task_return_pointer (task, picture != NULL ? picture : fifteen_photo_load (id, cancellable),
                         (GDestroyNotify) cairo_surface_destroy);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RecessFifteenBoard *self = user_data;

  if (was_cancelled (result))
    return;

  g_clear_object (&self->loading);
  self->picture = g_task_propagate_pointer (G_TASK (result), NULL);
  recess_board_forget_looks (RECESS_BOARD (self));
  if (self->picture == NULL)
    recess_board_toast (RECESS_BOARD (self), _ ("This game’s picture is not on this computer"));
}

static void
show (RecessFifteenBoard *self, const char *id)
{
  if (g_strcmp0 (self->picture_id, id) == 0)
    return;

  cancel (&self->loading);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_free (self->picture_id);
  self->picture_id = g_strdup (id);
  fifteen_board_set_action_state (self, "picture", g_variant_new_string (id));
  if (*id != '\0')
    start_work (self, &self->loading, load, g_strdup (id), g_free, on_loaded);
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

  cancel (&self->importing);
  g_settings_set_string (recess_board_get_settings (board), KEY_PICTURE, id);
  show (self, id);
  recess_controller_set_extra (recess_board_get_controller (board), EXTRA_PICTURE,
                               *id != '\0' ? id : NULL);
}

static void
import (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  char *id = fifteen_photo_import (file, cancellable, &error);

  if (id != NULL)
    g_task_return_pointer (task, id, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RecessFifteenBoard *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *id = g_task_propagate_pointer (G_TASK (result), &error);

  if (was_cancelled (result))
    return;

  g_clear_object (&self->importing);
  if (id == NULL) {
    compat_alert (GTK_WIDGET (self), _ ("Cannot Use This Picture"), error->message, NULL, NULL,
                  NULL);
    return;
  }

  /* The same id may have been missing until now. */
  g_clear_pointer (&self->picture_id, g_free);
  fifteen_picture_choose (self, id);
}

static void
use_photo (gpointer owner, GFile *file)
{
  RecessFifteenBoard *self = owner;

  start_work (self, &self->importing, import, g_object_ref (file), g_object_unref, on_imported);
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
  cancel (&self->loading);
  cancel (&self->importing);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->picture_id, g_free);
}
