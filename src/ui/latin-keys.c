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
