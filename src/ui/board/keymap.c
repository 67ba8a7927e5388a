#include "ui/board/keymap.h"

#include "ui/latin-keys.h"

#define KEYS_SETTING "keys"

/* Each entry of the setting has its own. One of a later version is kept, but not used. */
#define ENTRY_VERSION 1

struct Keymap {
  GSettings *settings;
  char *prefix; /* of this game's entries in the setting */
  const RecessControl *controls;
};

/* X11 and Wayland both number keys as the kernel does, plus 8. */
static const struct {
  guint directions[N_DIRECTIONS];
  guint activate;
} key_sets[N_KEY_SETS] = {
  [KEY_SET_ARROWS] = { { 111, 116, 113, 114 }, 36 },
  [KEY_SET_WASD] = { { 25, 39, 38, 40 }, 65 },
  [KEY_SET_IJKL] = { { 31, 45, 44, 46 }, 30 },
  [KEY_SET_NUMBER_PAD] = { { 80, 88, 83, 85 }, 104 },
};

/* Players who rest three fingers on 4, 5 and 6 go down with the middle one. */
#define NUMBER_PAD_FIVE 84

static guint
fold_number_pad (guint keyval)
{
  static const guint digits[] = {
    GDK_KEY_Insert, GDK_KEY_End,   GDK_KEY_Down, GDK_KEY_Page_Down, GDK_KEY_Left,
    GDK_KEY_Begin,  GDK_KEY_Right, GDK_KEY_Home, GDK_KEY_Up,        GDK_KEY_Page_Up,
  };

  if (keyval >= GDK_KEY_KP_0 && keyval <= GDK_KEY_KP_9)
    return digits[keyval - GDK_KEY_KP_0];
  if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_Begin)
    return keyval - GDK_KEY_KP_Home + GDK_KEY_Home;
  if (keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter)
    return GDK_KEY_Return;
  return keyval == GDK_KEY_KP_Space ? GDK_KEY_space : keyval;
}

/* X11 does not always flag them in the event. */
bool
key_is_modifier (guint keyval)
{
  return (keyval >= GDK_KEY_Shift_L && keyval <= GDK_KEY_Hyper_R) ||
         (keyval >= GDK_KEY_ISO_Lock && keyval <= GDK_KEY_ISO_Level5_Lock) ||
         keyval == GDK_KEY_Num_Lock || keyval == GDK_KEY_Mode_switch;
}

KeyChord
key_chord_new (guint keyval, guint keycode, GdkModifierType modifiers)
{
  return (KeyChord){ fold_number_pad (latin_keyval (gdk_display_get_default (), keyval, keycode)),
                     keycode, modifiers & gtk_accelerator_get_default_mod_mask () };
}

static bool
matches (KeyChord bound, KeyChord pressed)
{
  /* Which digits and signs need Shift depends on the layout. */
  bool is_sign = bound.keycode == 0 && bound.keyval > GDK_KEY_space &&
                 bound.keyval <= GDK_KEY_asciitilde && !g_ascii_isalpha (bound.keyval);

  if (bound.keycode != 0 ? bound.keycode != pressed.keycode : bound.keyval != pressed.keyval)
    return false;
  return pressed.modifiers == bound.modifiers ||
         (is_sign && pressed.modifiers == (bound.modifiers | GDK_SHIFT_MASK));
}

static int
parse_chords (char *const *accelerators, KeyChord chords[KEYMAP_MAX_KEYS])
{
  int n = 0;

  for (; *accelerators != NULL && n < KEYMAP_MAX_KEYS; accelerators++) {
    chords[n].keycode = 0;
    n += gtk_accelerator_parse (*accelerators, &chords[n].keyval, &chords[n].modifiers) &&
         chords[n].keyval != 0;
  }
  return n;
}

bool
key_chord_is_in (KeyChord pressed, const char *accelerators)
{
  g_auto (GStrv) words = g_strsplit (accelerators, " ", -1);
  KeyChord chords[KEYMAP_MAX_KEYS];
  int n = parse_chords (words, chords);

  for (int i = 0; i < n; i++)
    if (matches (chords[i], pressed))
      return true;
  return false;
}

static char *
name_chord (KeyChord chord)
{
  guint keyval = chord.keyval;

  if (chord.keycode != 0)
    keyval = latin_keyval_at (gdk_display_get_default (), chord.keycode);
  return gtk_accelerator_name (keyval, chord.modifiers);
}

Keymap *
keymap_new (GSettings *settings, const char *game_id, const RecessControl *controls)
{
  Keymap *keymap = g_new (Keymap, 1);

  *keymap = (Keymap){ g_object_ref (settings), g_strconcat (game_id, ".", NULL), controls };
  return keymap;
}

void
keymap_free (Keymap *keymap)
{
  g_object_unref (keymap->settings);
  g_free (keymap->prefix);
  g_free (keymap);
}

/* W, A, S and D are chosen for where they are, so on a French keyboard they are Z, Q, S and D. */
static void
place_wasd (const RecessControl *control, KeyChord *chord)
{
  static const guint letters[N_DIRECTIONS] = { GDK_KEY_w, GDK_KEY_s, GDK_KEY_a, GDK_KEY_d };
  RecessIntent intent = recess_control_get_intent (control);

  if (intent.kind == RECESS_INTENT_DIRECTION && chord->keyval == letters[intent.direction])
    chord->keycode = key_sets[KEY_SET_WASD].directions[intent.direction];
}

static int
list_chords (const Keymap *keymap, GVariant *stored, const RecessControl *control,
             KeyChord chords[KEYMAP_MAX_KEYS])
{
  g_autofree char *entry = g_strconcat (keymap->prefix, control->name, NULL);
  g_auto (GStrv) chosen = NULL;
  g_auto (GStrv) accelerators = NULL;
  guint32 version;

  if (g_variant_lookup (stored, entry, "(u^as)", &version, &chosen) && version == ENTRY_VERSION)
    return parse_chords (chosen, chords);

  accelerators = g_strsplit (control->keys, " ", -1);

  int n = parse_chords (accelerators, chords);

  for (int i = 0; i < n; i++)
    place_wasd (control, &chords[i]);
  return n;
}

const RecessControl *
keymap_look_up (const Keymap *keymap, KeyChord pressed)
{
  g_autoptr (GVariant) stored = g_settings_get_value (keymap->settings, KEYS_SETTING);

  for (const RecessControl *control = keymap->controls; control->name != NULL; control++) {
    KeyChord chords[KEYMAP_MAX_KEYS];
    int n = list_chords (keymap, stored, control, chords);

    for (int i = 0; i < n; i++)
      if (matches (chords[i], pressed))
        return control;
  }
  return NULL;
}

/* @except may be NULL. */
static GStrv
list_keys (const Keymap *keymap, const RecessControl *control, const KeyChord *except)
{
  g_autoptr (GVariant) stored = g_settings_get_value (keymap->settings, KEYS_SETTING);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  KeyChord chords[KEYMAP_MAX_KEYS];
  int n = list_chords (keymap, stored, control, chords);

  for (int i = 0; i < n; i++) {
    g_autofree char *name = name_chord (chords[i]);

    if (except == NULL || !matches (chords[i], *except))
      g_strv_builder_add (names, name);
  }
  return g_strv_builder_end (names);
}

char *
keymap_dup_keys (const Keymap *keymap, const RecessControl *control)
{
  g_auto (GStrv) names = list_keys (keymap, control, NULL);

  return g_strjoinv (" ", names);
}

/* Sets the entry @dropped to @keys. With NULL @keys, removes each entry whose name starts with it.
 * All others stay, as they may be a newer release's. */
static void
store (Keymap *keymap, const char *dropped, char *const *keys)
{
  g_autoptr (GVariant) stored = g_settings_get_value (keymap->settings, KEYS_SETTING);
  GVariantBuilder entries;
  GVariantIter iter;
  const char *name;
  GVariant *value;

  g_variant_builder_init (&entries, G_VARIANT_TYPE ("a{s(uas)}"));
  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_loop (&iter, "{&s@(uas)}", &name, &value))
    if (keys != NULL ? !g_str_equal (name, dropped) : !g_str_has_prefix (name, dropped))
      g_variant_builder_add (&entries, "{s@(uas)}", name, value);
  if (keys != NULL)
    g_variant_builder_add (&entries, "{s(u^as)}", dropped, ENTRY_VERSION, keys);
  g_settings_set_value (keymap->settings, KEYS_SETTING, g_variant_builder_end (&entries));
}

static void
set_keys (Keymap *keymap, const RecessControl *control, char *const *keys)
{
  g_autofree char *entry = g_strconcat (keymap->prefix, control->name, NULL);

  store (keymap, entry, keys);
}

void
keymap_bind (Keymap *keymap, const RecessControl *control, KeyChord pressed)
{
  const RecessControl *holder = keymap_look_up (keymap, pressed);
  g_autofree char *name = gtk_accelerator_name (pressed.keyval, pressed.modifiers);

  if (holder != NULL && holder != control) {
    g_auto (GStrv) rest = list_keys (keymap, holder, &pressed);

    set_keys (keymap, holder, rest);
  }
  set_keys (keymap, control, (char *[]){ name, NULL });
}

bool
keymap_is_changed (const Keymap *keymap)
{
  g_autoptr (GVariant) stored = g_settings_get_value (keymap->settings, KEYS_SETTING);
  GVariantIter iter;
  const char *name;

  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_next (&iter, "{&s@(uas)}", &name, NULL))
    if (g_str_has_prefix (name, keymap->prefix))
      return true;
  return false;
}

void
keymap_reset (Keymap *keymap)
{
  store (keymap, keymap->prefix, NULL);
}

bool
key_set_read (KeySet set, guint keycode, RecessIntent *intent)
{
  if (set == KEY_SET_NONE)
    return false;
  if (set == KEY_SET_NUMBER_PAD && keycode == NUMBER_PAD_FIVE)
    keycode = key_sets[set].directions[DIRECTION_DOWN];

  for (Direction way = 0; way < N_DIRECTIONS; way++) {
    if (keycode == key_sets[set].directions[way]) {
      intent->kind = RECESS_INTENT_DIRECTION;
      intent->direction = way;
      return true;
    }
  }
  if (keycode != key_sets[set].activate)
    return false;

  intent->kind = RECESS_INTENT_ACTIVATE;
  return true;
}

char *
key_set_dup_keys (KeySet set, bool with_activate)
{
  g_return_val_if_fail (set < N_KEY_SETS, NULL);

  static const char *const signs[N_KEY_SETS][N_DIRECTIONS] = {
    [KEY_SET_ARROWS] = { "↑", "←", "↓", "→" },
    [KEY_SET_NUMBER_PAD] = { "8", "4", "5", "6" },
  };
  const guint *ways = key_sets[set].directions;
  const guint keycodes[] = { ways[DIRECTION_UP], ways[DIRECTION_LEFT], ways[DIRECTION_DOWN],
                             ways[DIRECTION_RIGHT], key_sets[set].activate };
  GString *keys = g_string_new (NULL);

  for (int i = 0; i < N_DIRECTIONS + with_activate; i++) {
    guint keyval = latin_keyval_at (gdk_display_get_default (), keycodes[i]);
    g_autofree char *label = gtk_accelerator_get_label (keyval, 0);
    const char *name = i < N_DIRECTIONS && signs[set][i] != NULL ? signs[set][i] : label;

    g_string_append_printf (keys, i > 0 ? " %s" : "%s", name);
  }
  return g_string_free (keys, FALSE);
}
