#include "ui/board/voice.h"

#include "ui/board/speech.h"
#include "ui/signals.h"

#include <adwaita.h>
#include <math.h>
#include <string.h>

/* Moving the focus cuts off whatever the reader is still saying. So words this recent are repeated
 * in front of the new ones, unless the player has acted in between. */
#define CARRY_TIME (400 * G_TIME_SPAN_MILLISECOND)

struct _RecessVoice {
  GObject parent_instance;

  GtkWidget *widget;
  RecessViewport *viewport;
  RecessDescribeFunc describe;
  char *name;

  Cell cursor;
  bool shows_cursor;

  GtkWidget *cell;    /* always names the cursor's cell, for a reader that explores the window */
  GtkWidget *speaker; /* has the focus */
  GtkWidget *last_speaker; /* stays, as a screen reader may still be asking about it */
  char *words;             /* the speaker's name */

  bool is_speaking; /* so the change of focus is our own */
  GString *pending;
  bool cursor_is_due; /* its cell is to be described after the pending words */
  guint idle;
  char *said;
  gint64 said_at;
};

G_DEFINE_FINAL_TYPE (RecessVoice, recess_voice, G_TYPE_OBJECT)

static void
set_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
place_cells (RecessVoice *self)
{
  GtkWidget *cells[] = { self->cell, self->speaker, self->last_speaker };
  graphene_rect_t area = recess_viewport_locate (
    self->viewport, GRAPHENE_RECT_INIT (self->cursor.x, self->cursor.y, 1, 1));
  GtkAllocation allocation = { (int) roundf (area.origin.x), (int) roundf (area.origin.y),
                               (int) roundf (area.size.width), (int) roundf (area.size.height) };

  for (gsize i = 0; i < G_N_ELEMENTS (cells) && gtk_widget_get_width (self->widget) > 0; i++) {
    int unused;

    /* GTK insists on measuring first. */
    gtk_widget_measure (cells[i], GTK_ORIENTATION_HORIZONTAL, -1, &unused, NULL, NULL, NULL);
    gtk_widget_size_allocate (cells[i], &allocation, -1);
  }
}

static void say_for_window (gpointer owner, const char *text);

static GtkWidget *
add_cell (RecessVoice *self, bool speaks)
{
  GtkWidget *cell = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                  "focusable", speaks, "can-target", FALSE, NULL);

  set_label (cell, self->name);
  recess_speech_delegate (cell, say_for_window, self);
  gtk_widget_set_parent (cell, self->widget);
  return cell;
}

/* Gives the focus to a new cell, named with @words. Cells are not reused: Orca ignores a focus that
 * returns to where it last looked, and any object that GTK announced while the window was opening.
 */
static void
speak (RecessVoice *self, const char *words)
{
  GtkWidget *retired = self->last_speaker;

  self->last_speaker = self->speaker;
  self->speaker = add_cell (self, true);

  /* Orca before 47 also ignores a move between two objects of the same name. */
  set_label (self->last_speaker, self->name);
  set_label (self->speaker, words);
  self->is_speaking = true;
  gtk_widget_grab_focus (self->speaker);
  self->is_speaking = false;
  gtk_widget_unparent (retired);

  g_free (self->words);
  self->words = g_strdup (words);
}

static void
say_for_window (gpointer owner, const char *text)
{
  RecessVoice *self = owner;

  if (text != NULL) {
    recess_voice_say (self, text);
  } else if (self->words != NULL) {
    g_autofree char *words = g_steal_pointer (&self->words);

    speak (self, words);
  }
}

static bool
has_line (const char *lines, const char *line)
{
  g_autofree char *haystack = g_strconcat ("\n", lines, NULL);
  g_autofree char *needle = g_strconcat ("\n", line, "\n", NULL);

  return strstr (haystack, needle) != NULL;
}

static void
carry_over (RecessVoice *self)
{
  gint64 now = g_get_monotonic_time ();

  if (self->said != NULL && now - self->said_at < CARRY_TIME) {
    if (!g_str_has_prefix (self->pending->str, self->said))
      g_string_prepend (self->pending, self->said);
  } else {
    self->said_at = now;
  }
  g_free (self->said);
  self->said = self->pending->len > 0 ? g_strdup (self->pending->str) : NULL;
}

static void
flush (gpointer data)
{
  RecessVoice *self = data;
  GString *words = self->pending;
  g_autofree char *cursor = self->describe (self->widget, self->cursor);

  self->idle = 0;
  set_label (self->cell, cursor);
  if (recess_voice_has_focus (self) && (words->len > 0 || self->cursor_is_due)) {
    carry_over (self);
    if (self->cursor_is_due && !has_line (words->str, cursor))
      g_string_append (words, cursor);
    speak (self, words->str);
  } else if (words->len > 0 && gtk_widget_get_mapped (self->widget)) {
    recess_speak (self->widget, words->str);
  }

  g_string_truncate (words, 0);
  self->cursor_is_due = false;
}

void
recess_voice_refresh (RecessVoice *self)
{
  if (self->idle == 0) {
    self->idle = g_idle_add_once (flush, self);
    g_source_set_priority (g_main_context_find_source_by_id (NULL, self->idle),
                           G_PRIORITY_HIGH_IDLE);
  }
}

void
recess_voice_say (RecessVoice *self, const char *text)
{
  if (text == NULL || *text == '\0' ||
      (self->pending->len > 0 && has_line (self->pending->str, text)))
    return;

  g_string_append_printf (self->pending, "%s\n", text);
  recess_voice_refresh (self);
}

void
recess_voice_say_cursor (RecessVoice *self)
{
  self->cursor_is_due = true;
  recess_voice_refresh (self);
}

void
recess_voice_hush (RecessVoice *self)
{
  /* Keys may come faster than the main loop idles, and each has its own answer. */
  if (self->idle != 0) {
    g_source_remove (self->idle);
    flush (self);
  }
  g_clear_pointer (&self->said, g_free);
}

Cell
recess_voice_get_cursor (RecessVoice *self)
{
  return self->cursor;
}

void
recess_voice_set_cursor (RecessVoice *self, Cell cell)
{
  self->cursor = cell;
  place_cells (self);
  recess_voice_refresh (self);
  if (self->shows_cursor)
    gtk_widget_queue_draw (self->widget);
}

bool
recess_voice_shows_cursor (RecessVoice *self)
{
  return self->shows_cursor;
}

void
recess_voice_show_cursor (RecessVoice *self, bool shown)
{
  if (self->shows_cursor != shown)
    gtk_widget_queue_draw (self->widget);
  self->shows_cursor = shown;
}

bool
recess_voice_has_focus (RecessVoice *self)
{
  return gtk_widget_is_focus (self->speaker) || gtk_widget_is_focus (self->last_speaker);
}

bool
recess_voice_grab_focus (RecessVoice *self)
{
  if (recess_voice_has_focus (self))
    return true;

  g_autofree char *cursor = self->describe (self->widget, self->cursor);

  speak (self, cursor);
  return recess_voice_has_focus (self);
}

static void
on_focus_changed (RecessVoice *self, GParamSpec *spec, GtkEventControllerFocus *focus)
{
  /* GTK has given the focus back to an old cell, with its old words. */
  if (gtk_event_controller_focus_contains_focus (focus) && !self->is_speaking)
    recess_voice_say_cursor (self);
  if (self->shows_cursor)
    gtk_widget_queue_draw (self->widget);
}

static void
recess_voice_finalize (GObject *object)
{
  RecessVoice *self = RECESS_VOICE (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  gtk_widget_unparent (self->cell);
  gtk_widget_unparent (self->speaker);
  gtk_widget_unparent (self->last_speaker);
  g_string_free (self->pending, TRUE);
  g_object_unref (self->viewport);
  g_free (self->said);
  g_free (self->words);
  g_free (self->name);

  G_OBJECT_CLASS (recess_voice_parent_class)->finalize (object);
}

static void
recess_voice_class_init (RecessVoiceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_voice_finalize;
}

static void
recess_voice_init (RecessVoice *self)
{
  self->pending = g_string_new (NULL);
}

RecessVoice *
recess_voice_new (GtkWidget *widget, RecessViewport *viewport, const char *name,
                  RecessDescribeFunc describe)
{
  RecessVoice *self = g_object_new (RECESS_TYPE_VOICE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->widget = widget;
  self->viewport = g_object_ref (viewport);
  self->describe = describe;
  self->name = g_strdup (name);
  self->cell = add_cell (self, false);
  self->last_speaker = add_cell (self, true);
  self->speaker = add_cell (self, true);

  gtk_widget_add_controller (widget, focus);
  connect_swapped (focus, "notify::contains-focus", on_focus_changed, self);
  connect_swapped (viewport, "changed", place_cells, self);
  return self;
}
