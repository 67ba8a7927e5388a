#include "ui/latin-keys.h"

#include <stdbool.h>
#include <string.h>

/* Greek is the first script after the Latin blocks and their accents. */
#define FIRST_OTHER_SCRIPT 0x370

static bool
is_other_script (guint keyval)
{
  gunichar character = gdk_keyval_to_unicode (keyval);

  return character >= FIRST_OTHER_SCRIPT &&
         (g_unichar_isalpha (character) || g_unichar_ismark (character));
}

static guint
find_on_other_layouts (GdkDisplay *display, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int n_entries = 0;

  gdk_display_map_keycode (display, keycode, &keys, &keyvals, &n_entries);
  for (int i = 0; i < n_entries; i++)
    if (keys[i].level == 0 && keyvals[i] >= GDK_KEY_space && keyvals[i] <= GDK_KEY_asciitilde)
      return keyvals[i];
  return 0;
}

/* X11 and Wayland both number keys as the kernel does, plus 8. */
static guint
find_on_us_layout (guint keycode)
{
  static const struct {
    guint first_keycode;
    const char *letters;
  } rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm," } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first_keycode &&
        keycode - rows[i].first_keycode < strlen (rows[i].letters))
      return (guchar) rows[i].letters[keycode - rows[i].first_keycode];
  return 0;
}

guint
latin_keyval (GdkDisplay *display, guint keyval, guint keycode)
{
  guint latin = 0;

  if (is_other_script (keyval)) {
    latin = find_on_other_layouts (display, keycode);
    if (latin == 0)
      latin = find_on_us_layout (keycode);
  }
  return gdk_keyval_to_lower (latin != 0 ? latin : keyval);
}

guint
latin_keyval_at (GdkDisplay *display, guint keycode)
{
  guint keyval = find_on_us_layout (keycode);

  gdk_display_translate_key (display, keycode, 0, 0, &keyval, NULL, NULL, NULL);
  return latin_keyval (display, keyval, keycode);
}

static bool
has_key (GtkShortcutTrigger *trigger, guint keyval, GdkModifierType modifiers)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger)) {
    GtkAlternativeTrigger *either = GTK_ALTERNATIVE_TRIGGER (trigger);

    return has_key (gtk_alternative_trigger_get_first (either), keyval, modifiers) ||
           has_key (gtk_alternative_trigger_get_second (either), keyval, modifiers);
  }

  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == keyval &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}

static bool
activate_shortcut (GtkWidget *window, GListModel *shortcuts, guint keyval,
                   GdkModifierType modifiers)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++) {
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

    if (has_key (gtk_shortcut_get_trigger (shortcut), keyval, modifiers) &&
        gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, window,
                                      gtk_shortcut_get_arguments (shortcut)))
      return true;
  }
  return false;
}

/* Runs in the bubble phase, so that an entry or a menu gets each key first. */
static gboolean
on_key_pressed (GtkWidget *window, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if ((modifiers & GDK_CONTROL_MASK) == 0 || !is_other_script (keyval))
    return GDK_EVENT_PROPAGATE;

  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (window);
  guint latin = latin_keyval (gtk_widget_get_display (window), keyval, keycode);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
        activate_shortcut (window, G_LIST_MODEL (controller), latin,
                           modifiers & gtk_accelerator_get_default_mod_mask ()))
      return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

void
latin_keys_extend_shortcuts (GtkWidget *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), window);
  gtk_widget_add_controller (window, keys);
}
