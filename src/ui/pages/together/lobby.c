#include "ui/pages/together/lobby.h"

#include "core/level.h"
#include "core/steering.h"
#include "ui/board/speech.h"
#include "ui/games/boards.h"
#include "ui/signals.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/labels.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

/* An arena's seats are those of its options that have this choice. */
#define PERSON_CHOICE "person"

#define SEAT_WIDTH 250
#define SETTING_WIDTH 105

typedef struct {
  int option;
  GtkLabel *keys;
} Seat;

struct _RecessLobby {
  GtkBox parent_instance;

  RecessShelf *shelf;
  const Game *game;
  Seat seats[MAX_SEATS];
  int n_seats;

  GtkDropDown *size;
  GObject *values[MAX_OPTIONS]; /* a drop-down, a check button or a spin button for each */
  GtkLabel *problem;
  GtkWidget *start_button;
};

G_DEFINE_FINAL_TYPE (RecessLobby, recess_lobby, GTK_TYPE_BOX)

static int
find_person_choice (const OptionSpec *spec)
{
  for (int i = 0; spec->kind == OPTION_CHOICE && i < option_count_choices (spec); i++)
    if (g_str_equal (spec->choices ()[i].id, PERSON_CHOICE))
      return i;
  return -1;
}

/* A seat with no keys offers no person, so its list is one short. */
static int
find_missing_choice (RecessLobby *self, int option)
{
  for (int seat = N_KEY_SETS; seat < self->n_seats; seat++)
    if (self->seats[seat].option == option)
      return find_person_choice (&self->game->options[option]);
  return G_MAXINT;
}

static int
read_value (RecessLobby *self, int option)
{
  GObject *widget = self->values[option];

  if (GTK_IS_CHECK_BUTTON (widget))
    return gtk_check_button_get_active (GTK_CHECK_BUTTON (widget));
  if (GTK_IS_SPIN_BUTTON (widget))
    return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (widget));

  int position = (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (widget));

  return position + (position >= find_missing_choice (self, option));
}

static bool
read_level (RecessLobby *self, Options *level, GError **error)
{
  *level = level_get_preset (self->game, (int) gtk_drop_down_get_selected (self->size));
  for (int i = 0; i < self->game->n_options; i++)
    level->values[i] = read_value (self, i);
  return options_resolve (level, error);
}

static bool
has_person (RecessLobby *self, int seat)
{
  int option = self->seats[seat].option;

  return read_value (self, option) == find_person_choice (&self->game->options[option]);
}

static void
update (RecessLobby *self)
{
  g_autoptr (GError) error = NULL;
  Options level;

  for (int seat = 0; seat < MIN (self->n_seats, (int) N_KEY_SETS); seat++) {
    g_autofree char *keys = key_set_dup_keys (seat, false);
    /* Translators: %s is some keys, as in “W A S D”. */
    g_autofree char *invitation = g_strdup_printf (_ ("Press %s to join"), keys);

    gtk_label_set_text (self->seats[seat].keys, has_person (self, seat) ? keys : invitation);
    widget_set_css_class (GTK_WIDGET (self->seats[seat].keys), "accent", has_person (self, seat));
  }

  gtk_widget_set_sensitive (self->start_button, read_level (self, &level, &error));
  label_show (self->problem, error != NULL ? error->message : NULL);
  if (error != NULL)
    recess_speak (GTK_WIDGET (self), error->message);
}

static void
on_start (RecessLobby *self)
{
  g_autoptr (RecessShelf) shelf = g_object_ref (self->shelf);
  Options level;

  if (!read_level (self, &level, NULL))
    return;

  recess_shelf_deal (shelf, &level);
  recess_window_show_game (RECESS_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->game);
}

/* A snake's key takes its seat. After that it is an ordinary key, so that the arrows move the
 * focus. */
static gboolean
on_key_pressed (RecessLobby *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 || GTK_IS_EDITABLE (focus) ||
      gtk_widget_get_native (focus) != gtk_widget_get_native (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  for (int seat = 0; seat < MIN (self->n_seats, (int) N_KEY_SETS); seat++) {
    const OptionSpec *spec = &self->game->options[self->seats[seat].option];
    RecessIntent intent;

    if (!key_set_read (seat, keycode, &intent) || intent.kind != RECESS_INTENT_DIRECTION)
      continue;

    /* Whoever tries out their keys must not carry the focus away from Start. */
    if (has_person (self, seat))
      return focus == self->start_button;

    /* Translators: for screen readers. %s is the color of a snake. */
    g_autofree char *words = g_strdup_printf (_ ("%s has joined"), _ (spec->label));

    g_object_set (self->values[self->seats[seat].option], "selected", find_person_choice (spec),
                  NULL);
    recess_speak (GTK_WIDGET (self), words);
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
create_drop_down (RecessLobby *self, GtkStringList *titles, int position)
{
  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), position);
  connect_swapped (drop_down, "notify::selected", update, self);
  return drop_down;
}

static GtkWidget *
create_value (RecessLobby *self, int option, int value)
{
  const OptionSpec *spec = &self->game->options[option];
  const int missing = find_missing_choice (self, option);
  GtkWidget *widget;

  if (spec->kind == OPTION_SWITCH) {
    widget = g_object_new (GTK_TYPE_CHECK_BUTTON, "child",
                           label_new_wrapped (_ (spec->label), NULL), "active", value, NULL);
    connect_swapped (widget, "toggled", update, self);
  } else if (spec->kind == OPTION_INTEGER) {
    widget = gtk_spin_button_new_with_range (spec->minimum, spec->maximum, 1);
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (widget), value);
  } else {
    GtkStringList *titles = gtk_string_list_new (NULL);

    for (int i = 0; i < option_count_choices (spec); i++)
      if (i != missing)
        gtk_string_list_append (titles, _ (spec->choices ()[i].label));
    widget = create_drop_down (self, titles, value - (value > missing));
  }

  self->values[option] = G_OBJECT (widget);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (spec->label), -1);
  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  return widget;
}

static GtkWidget *
create_seat (RecessLobby *self, int option, int value)
{
  const int index = self->n_seats++;
  Seat *seat = &self->seats[index];
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  *seat = (Seat){ option, GTK_LABEL (label_new_wrapped (NULL, "caption")) };
  gtk_widget_set_visible (GTK_WIDGET (seat->keys), index < N_KEY_SETS);
  gtk_box_append (GTK_BOX (words),
                  label_new_wrapped (_ (self->game->options[option].label), "heading"));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (seat->keys));
  gtk_box_append (GTK_BOX (card), recess_board_class_for_game (self->game)->create_swatch (index));
  gtk_box_append (GTK_BOX (card), words);
  gtk_box_append (GTK_BOX (card), create_value (self, option, value));
  g_object_set (card, "margin-top", 8, "margin-bottom", 8, "margin-start", 12, "margin-end", 8,
                NULL);
  return g_object_new (ADW_TYPE_BIN, "child", card, "css-classes", (const char *[]){ "card", NULL },
                       NULL);
}

static GtkWidget *
add_title (GtkWidget *widget, const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  gtk_box_append (GTK_BOX (box), label_new_wrapped (title, "caption-heading"));
  gtk_box_append (GTK_BOX (box), widget);
  return box;
}

static GtkWidget *
create_size (RecessLobby *self, const Options *level)
{
  GtkStringList *titles = gtk_string_list_new (NULL);
  int position = 0;

  for (int i = 0; i < self->game->n_presets; i++) {
    gtk_string_list_append (titles, _ (self->game->presets[i].label));
    if (level_get_preset (self->game, i).width == level->width)
      position = i;
  }
  self->size = GTK_DROP_DOWN (create_drop_down (self, titles, position));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->size), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Size"), -1);
  return add_title (GTK_WIDGET (self->size), _ ("Size"));
}

GtkWidget *
recess_lobby_new (RecessShelf *shelf)
{
  RecessLobby *self = g_object_new (RECESS_TYPE_LOBBY, NULL);
  const Options level = recess_shelf_recall_level (shelf);
  RecessFlow *seats = RECESS_FLOW (recess_flow_new (SEAT_WIDTH, 3));
  RecessFlow *settings = RECESS_FLOW (recess_flow_new (SETTING_WIDTH, 4));
  RecessFlow *switches = RECESS_FLOW (recess_flow_new (SETTING_WIDTH, 4));

  self->shelf = g_object_ref (shelf);
  self->game = recess_shelf_get_game (shelf);

  recess_flow_append (settings, create_size (self, &level));
  for (int i = 0; i < self->game->n_options; i++) {
    const OptionSpec *spec = &self->game->options[i];

    if (find_person_choice (spec) >= 0)
      recess_flow_append (seats, create_seat (self, i, level.values[i]));
    else if (spec->kind == OPTION_SWITCH)
      recess_flow_append (switches, create_value (self, i, level.values[i]));
    else
      recess_flow_append (settings,
                          add_title (create_value (self, i, level.values[i]), _ (spec->label)));
  }

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (seats));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (settings));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (switches));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->problem));
  gtk_box_append (GTK_BOX (self), self->start_button);
  update (self);
  return GTK_WIDGET (self);
}

GtkWidget *
recess_lobby_get_start_button (RecessLobby *self)
{
  return self->start_button;
}

static void
recess_lobby_finalize (GObject *object)
{
  g_object_unref (RECESS_LOBBY (object)->shelf);

  G_OBJECT_CLASS (recess_lobby_parent_class)->finalize (object);
}

static void
recess_lobby_class_init (RecessLobbyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_lobby_finalize;
}

static void
recess_lobby_init (RecessLobby *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  self->problem = GTK_LABEL (label_new_wrapped (NULL, "error"));
  self->start_button =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("Start Match"), "halign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (self->start_button, "suggested-action");
  gtk_widget_add_css_class (self->start_button, "pill");
  connect_swapped (self->start_button, "clicked", on_start, self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  connect_swapped (keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
