#include "ui/board/keys-group.h"

#include "games/games.h"
#include "store/settings.h"
#include "ui/board/keyboard.h"
#include "ui/board/speech.h"
#include "ui/compat.h"
#include "ui/games/boards.h"
#include "ui/shortcuts.h"
#include "ui/signals.h"
#include "ui/widgets/labels.h"

#include <glib/gi18n-lib.h>

struct _RecessKeysGroup {
  AdwPreferencesGroup parent_instance;

  const RecessControl *controls;
  Keymap *keymap;
  GPtrArray *rows; /* one for each control */
  GPtrArray *keycaps;
  GtkWidget *reset_button;

  /* While a row waits for its key. */
  int asking;         /* or -1 */
  KeyChord contested; /* another control has it, and the player has been told */
};

G_DEFINE_FINAL_TYPE (RecessKeysGroup, recess_keys_group, ADW_TYPE_PREFERENCES_GROUP)

static Keymap *
open_keymap (const Game *game)
{
  g_autoptr (GSettings) settings = recess_settings_new (NULL);

  return keymap_new (settings, game->id, recess_board_class_for_game (game)->controls);
}

GArray *
recess_keys_list_shortcuts (const Game *game)
{
  g_autoptr (Keymap) keymap = open_keymap (game);
  GArray *shortcuts = g_array_new (TRUE, TRUE, sizeof (RecessShortcut));

  for (const RecessControl *control = recess_board_class_for_game (game)->controls;
       control->name != NULL; control++) {
    g_autofree char *keys = keymap_dup_keys (keymap, control);
    RecessShortcut shortcut = { g_intern_string (keys), control->title };

    if (*keys != '\0')
      g_array_append_val (shortcuts, shortcut);
  }
  return shortcuts;
}

static void
show_keys (RecessKeysGroup *self)
{
  for (guint i = 0; i < self->rows->len; i++) {
    g_autofree char *keys = keymap_dup_keys (self->keymap, &self->controls[i]);

    adw_bin_set_child (self->keycaps->pdata[i], compat_shortcut_label_new (keys));
    container_set_visible (self->keycaps->pdata[i], TRUE);
    adw_action_row_set_subtitle (self->rows->pdata[i], *keys == '\0' ? _ ("No key") : "");
  }
  gtk_widget_set_sensitive (self->reset_button, keymap_is_changed (self->keymap));
}

static void
stop_asking (RecessKeysGroup *self)
{
  if (self->asking < 0)
    return;

  self->asking = -1;
  show_keys (self);
}

static void
tell (RecessKeysGroup *self, const char *text)
{
  adw_action_row_set_subtitle (self->rows->pdata[self->asking], text);
  recess_speak (GTK_WIDGET (self), text);
}

/* What the key does in every game, which cannot be changed; or NULL. */
static const char *
find_fixed_use (KeyChord key)
{
  const RecessShortcut *lists[] = { shortcuts_list_general (), shortcuts_list_playing (),
                                    recess_keyboard_list_shortcuts () };

  /* These are listed for Play Again, which takes them only after the ending. */
  if (key_chord_is_in (key, "Return space"))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const RecessShortcut *shortcut = lists[i]; shortcut->title != NULL; shortcut++)
      if (key_chord_is_in (key, shortcut->accelerator))
        return shortcut->title;

  for (int i = 0; games_list ()[i] != NULL; i++) {
    g_autofree char *accelerator = shortcuts_get_for_game (i);

    if (key_chord_is_in (key, accelerator))
      return games_list ()[i]->name;
  }
  return NULL;
}

static void
offer_key (RecessKeysGroup *self, KeyChord key)
{
  const RecessControl *control = &self->controls[self->asking];
  const RecessControl *holder = keymap_look_up (self->keymap, key);
  const char *fixed_use = find_fixed_use (key);
  bool insists = key.keyval == self->contested.keyval && key.modifiers == self->contested.modifiers;
  g_autofree char *name = gtk_accelerator_get_label (key.keyval, key.modifiers);
  g_autofree char *conflict = NULL;

  if (fixed_use != NULL)
    /* Translators: a key, and what it does. */
    conflict =
      g_strdup_printf (_ ("%1$s is kept for “%2$s”. Press another key."), name, _ (fixed_use));
  else if (holder != NULL && holder != control && !insists)
    /* Translators: a key, and what it does. */
    conflict = g_strdup_printf (_ ("%1$s is used for “%2$s”. Press it again to use it here."), name,
                                _ (holder->title));

  self->contested = key;
  if (conflict != NULL) {
    tell (self, conflict);
    return;
  }

  keymap_bind (self->keymap, control, key);
  stop_asking (self);
  recess_speak (GTK_WIDGET (self), name);
}

static gboolean
on_key_pressed (RecessKeysGroup *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  bool leaves = keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab;

  if (self->asking < 0)
    return GDK_EVENT_PROPAGATE;

  if (leaves || keyval == GDK_KEY_Escape)
    stop_asking (self);
  else if (!key_is_modifier (keyval))
    offer_key (self, key_chord_new (keyval, keycode, modifiers));
  return !leaves;
}

static void
on_row_activated (RecessKeysGroup *self, GtkWidget *row)
{
  guint index = 0;

  stop_asking (self);
  g_ptr_array_find (self->rows, row, &index);
  self->asking = (int) index;
  self->contested = (KeyChord){ 0 };

  gtk_widget_grab_focus (row);
  gtk_widget_set_visible (self->keycaps->pdata[index], FALSE);
  tell (self, _ ("Press a key, or Escape to cancel"));
}

static void
on_reset_clicked (RecessKeysGroup *self)
{
  stop_asking (self);
  keymap_reset (self->keymap);
  gtk_widget_grab_focus (self->rows->pdata[0]);
  show_keys (self);
}

static void
recess_keys_group_finalize (GObject *object)
{
  RecessKeysGroup *self = RECESS_KEYS_GROUP (object);

  keymap_free (self->keymap);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->keycaps);

  G_OBJECT_CLASS (recess_keys_group_parent_class)->finalize (object);
}

static void
recess_keys_group_class_init (RecessKeysGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_keys_group_finalize;
}

static void
recess_keys_group_init (RecessKeysGroup *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  connect_swapped (keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  self->asking = -1;
  self->rows = g_ptr_array_new ();
  self->keycaps = g_ptr_array_new ();
  self->reset_button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reset Keys"), "has-frame", FALSE,
                                     "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (self, "title", _ ("Keys"), "header-suffix", self->reset_button, NULL);
  connect_swapped (self->reset_button, "clicked", on_reset_clicked, self);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_asking), NULL);
}

static void
add_row (RecessKeysGroup *self, const RecessControl *control)
{
  GtkWidget *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  GtkWidget *keycaps = adw_bin_new ();

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (control->title));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keycaps);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
  connect_swapped (row, "activated", on_row_activated, self);
  g_ptr_array_add (self->rows, row);
  g_ptr_array_add (self->keycaps, keycaps);
}

AdwPreferencesGroup *
recess_keys_group_new (const Game *game)
{
  RecessKeysGroup *self = g_object_new (RECESS_TYPE_KEYS_GROUP, NULL);

  self->controls = recess_board_class_for_game (game)->controls;
  self->keymap = open_keymap (game);
  for (const RecessControl *control = self->controls; control->name != NULL; control++)
    add_row (self, control);
  show_keys (self);
  return ADW_PREFERENCES_GROUP (self);
}
