/* The board's voice. A screen reader speaks when the focus moves, so two invisible cells lie over
 * the cursor and take the focus in turn. The last line of their label is always the cursor's cell;
 * where the toolkit cannot announce, the lines before it carry the announcements. */
#include "ui/board/board-private.h"
#include "ui/compat.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static BoardVoice *
get_voice (RecessBoard *self)
{
  return &board_get_private (self)->voice;
}

static void
set_label (gpointer accessible, const char *label)
{
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
board_accessible_attach (RecessBoard *self)
{
  BoardVoice *voice = get_voice (self);

  voice->pending = g_string_new (NULL);
  set_label (self, _ (board_get_game (self)->name));
  for (gsize i = 0; i < G_N_ELEMENTS (voice->cells); i++) {
    voice->cells[i] = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                    "focusable", TRUE, "can-target", FALSE, NULL);
    gtk_widget_set_parent (voice->cells[i], GTK_WIDGET (self));
  }
}

void
board_accessible_dispose (RecessBoard *self)
{
  BoardVoice *voice = get_voice (self);

  if (voice->pending != NULL)
    g_string_free (g_steal_pointer (&voice->pending), TRUE);
  g_clear_handle_id (&voice->idle, g_source_remove);
  g_clear_pointer (&voice->label, g_free);
  for (gsize i = 0; i < G_N_ELEMENTS (voice->cells); i++)
    g_clear_pointer (&voice->cells[i], gtk_widget_unparent);
}

/* Scenes have no voice. */
static bool
is_mute (const BoardVoice *voice)
{
  return voice->pending == NULL;
}

void
board_accessible_place (RecessBoard *self)
{
  const BoardVoice *voice = get_voice (self);
  Cell cursor = recess_board_get_cursor (self);

  if (is_mute (voice) || gtk_widget_get_width (GTK_WIDGET (self)) == 0)
    return;

  graphene_rect_t area = recess_board_locate (self, GRAPHENE_RECT_INIT (cursor.x, cursor.y, 1, 1));
  GtkAllocation allocation = { area.origin.x, area.origin.y, area.size.width, area.size.height };

  for (gsize i = 0; i < G_N_ELEMENTS (voice->cells); i++) {
    int unused;

    /* GTK insists on measuring first. */
    gtk_widget_measure (voice->cells[i], GTK_ORIENTATION_HORIZONTAL, -1, &unused, NULL, NULL, NULL);
    gtk_widget_size_allocate (voice->cells[i], &allocation, -1);
  }
}

static void
swap_cells (BoardVoice *voice)
{
  GtkWidget *before = voice->cells[voice->current];
  g_autofree char *words = g_strchomp (g_strdup (voice->pending->str));
  const char *last_break = strrchr (words, '\n');
  bool ends_with_cell = last_break != NULL && g_str_equal (last_break + 1, voice->label);
  const char *spoken = ends_with_cell ? words : g_string_append (voice->pending, voice->label)->str;

  voice->current = 1 - voice->current;
  set_label (voice->cells[voice->current], spoken);
  gtk_widget_grab_focus (voice->cells[voice->current]);
  set_label (before, voice->label);
}

void
board_accessible_flush (RecessBoard *self)
{
  BoardVoice *voice = get_voice (self);

  if (is_mute (voice))
    return;

  g_autofree char *before = g_steal_pointer (&voice->label);
  GString *pending = voice->pending;

  g_clear_handle_id (&voice->idle, g_source_remove);
  voice->label = board_words_for_cell (self, recess_board_get_cursor (self));
  if (board_is_hidden (self) || !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      (pending->len > 0 && compat_announce (GTK_WIDGET (self), pending->str)))
    g_string_truncate (pending, 0);

  if (board_cursor_has_focus (self) && (pending->len > 0 || voice->cursor_is_due)) {
    swap_cells (voice);
  } else if (g_strcmp0 (before, voice->label) != 0 || voice->cursor_is_due) {
    set_label (voice->cells[0], voice->label);
    set_label (voice->cells[1], voice->label);
  }

  g_string_truncate (pending, 0);
  voice->cursor_is_due = false;
}

static gboolean
flush_once (gpointer self)
{
  get_voice (self)->idle = 0;
  board_accessible_flush (self);
  return G_SOURCE_REMOVE;
}

/* All that one move has to say goes out together, since each new focus cuts off the last. */
void
board_accessible_queue (RecessBoard *self)
{
  BoardVoice *voice = get_voice (self);

  if (!is_mute (voice) && voice->idle == 0)
    voice->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, flush_once, self, NULL);
}

void
recess_board_announce (RecessBoard *self, const char *text)
{
  BoardVoice *voice = get_voice (self);

  if (is_mute (voice) || text == NULL || *text == '\0')
    return;

  g_string_append_printf (voice->pending, "%s\n", text);
  board_accessible_queue (self);
}
