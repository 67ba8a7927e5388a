#include "ui/games/snake/snake-standings.h"

#include "games/snake/arena/words.h"
#include "ui/games/snake/snake-field.h"
#include "ui/games/snake/snake-swatch.h"
#include "ui/signals.h"
#include "ui/widgets/labels.h"

#include <glib/gi18n-lib.h>

#define N_COLUMNS 3
#define OUT_OPACITY 0.35

struct _RecessSnakeStandings {
  GtkGrid parent_instance;

  RecessCourt *court;
  GtkWidget *entries[MAX_SEATS];
  GtkLabel *counts[MAX_SEATS];
  int wins[MAX_SEATS]; /* as shown */
};

G_DEFINE_FINAL_TYPE (RecessSnakeStandings, recess_snake_standings, GTK_TYPE_GRID)

static void
show_wins (RecessSnakeStandings *self, int seat, int wins)
{
  g_autofree char *count = g_strdup_printf ("%d", wins);
  g_autofree char *words = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%s has won %d round", "%s has won %d rounds", (gulong) wins),
    arena_get_seat_name (seat), wins);

  self->wins[seat] = wins;
  gtk_label_set_label (self->counts[seat], count);
  gtk_widget_set_tooltip_text (self->entries[seat], words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entries[seat]),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
}

/* Four snakes stand two and two. */
static void
arrange (RecessSnakeStandings *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  int count = 0;
  int n_columns;

  for (int seat = 0; seat < MAX_SEATS; seat++)
    count += gtk_widget_get_visible (self->entries[seat]);
  n_columns = count == 4 ? 2 : N_COLUMNS;

  for (int seat = 0, index = 0; seat < MAX_SEATS; seat++) {
    g_object_set (gtk_layout_manager_get_layout_child (layout, self->entries[seat]), "column",
                  index % n_columns, "row", index / n_columns, NULL);
    index += gtk_widget_get_visible (self->entries[seat]);
  }
}

static void
update (RecessSnakeStandings *self)
{
  const ArenaState *arena = snake_field_view (recess_court_get_state (self->court)).arena;
  bool has_other_seats = false;

  container_set_visible (GTK_WIDGET (self), arena != NULL);
  for (int seat = 0; seat < MAX_SEATS && arena != NULL; seat++) {
    const bool is_present = arena->snakes[seat].fate != ARENA_FATE_ABSENT;

    has_other_seats |= is_present != gtk_widget_get_visible (self->entries[seat]);
    container_set_visible (self->entries[seat], is_present);
    gtk_widget_set_opacity (gtk_widget_get_first_child (self->entries[seat]),
                            arena_is_alive (arena, seat) ? 1 : OUT_OPACITY);
    if (self->wins[seat] != arena->snakes[seat].wins)
      show_wins (self, seat, arena->snakes[seat].wins);
  }
  if (has_other_seats)
    arrange (self);
}

static void
recess_snake_standings_dispose (GObject *object)
{
  RecessSnakeStandings *self = RECESS_SNAKE_STANDINGS (object);

  if (self->court != NULL)
    g_signal_handlers_disconnect_by_data (self->court, self);
  g_clear_object (&self->court);

  G_OBJECT_CLASS (recess_snake_standings_parent_class)->dispose (object);
}

static void
recess_snake_standings_class_init (RecessSnakeStandingsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recess_snake_standings_dispose;
}

/* Two short rows fit where two buttons would. */
static void
recess_snake_standings_init (RecessSnakeStandings *self)
{
  gtk_grid_set_column_spacing (GTK_GRID (self), 8);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);

  for (int seat = 0; seat < MAX_SEATS; seat++) {
    self->entries[seat] =
      g_object_new (GTK_TYPE_BOX, "spacing", 3, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    self->counts[seat] = GTK_LABEL (gtk_label_new (NULL));
    gtk_widget_add_css_class (GTK_WIDGET (self->counts[seat]), "heading");
    gtk_box_append (GTK_BOX (self->entries[seat]), recess_snake_swatch_new (seat));
    gtk_box_append (GTK_BOX (self->entries[seat]), GTK_WIDGET (self->counts[seat]));
    gtk_grid_attach (GTK_GRID (self), self->entries[seat], seat % N_COLUMNS, seat / N_COLUMNS, 1,
                     1);
    show_wins (self, seat, 0);
  }
}

GtkWidget *
recess_snake_standings_new (RecessCourt *court)
{
  RecessSnakeStandings *self = g_object_new (RECESS_TYPE_SNAKE_STANDINGS, NULL);

  self->court = g_object_ref (court);
  connect_swapped (court, "notify::round", update, self);
  update (self);
  return GTK_WIDGET (self);
}
