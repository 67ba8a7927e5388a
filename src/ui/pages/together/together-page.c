#include "ui/pages/together/together-page.h"

#include "core/level.h"
#include "ui/games/boards.h"
#include "ui/pages/together/lobby.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/signpost.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

#define SIGNPOST_WIDTH 220

struct _RecessTogetherPage {
  RecessPage parent_instance;

  RecessShelf *shelf;
  RecessShelf *arena; /* or NULL */
  GArray *levels;     /* of Options, that can be raced at */
  GtkDropDown *level;
};

G_DEFINE_FINAL_TYPE (RecessTogetherPage, recess_together_page, RECESS_TYPE_PAGE)

static const Options *
get_level (RecessTogetherPage *self)
{
  return &g_array_index (self->levels, Options, gtk_drop_down_get_selected (self->level));
}

static void
show_game (RecessTogetherPage *self, RecessShelf *shelf)
{
  recess_window_show_game (RECESS_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                           recess_shelf_get_game (shelf));
}

static void
race_computer (GtkWidget *widget, const char *action, GVariant *pace)
{
  RecessTogetherPage *self = RECESS_TOGETHER_PAGE (widget);

  recess_shelf_race_computer (self->shelf, get_level (self), g_variant_get_int32 (pace));
  show_game (self, self->shelf);
}

static void
race_person (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecessTogetherPage *self = RECESS_TOGETHER_PAGE (widget);

  recess_shelf_race_person (self->shelf, get_level (self));
  show_game (self, self->shelf);
}

static void
continue_match (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_game (RECESS_TOGETHER_PAGE (widget), RECESS_TOGETHER_PAGE (widget)->arena);
}

/* The level last played comes first, unless it is a stage. */
static GtkWidget *
create_levels (RecessTogetherPage *self)
{
  const Game *game = recess_shelf_get_game (self->shelf);
  const Options last = recess_shelf_recall_level (self->shelf);
  GtkStringList *titles = gtk_string_list_new (NULL);

  if (level_get_stage (&last) == 0)
    g_array_append_val (self->levels, last);
  for (int i = 0; i < game->n_presets; i++) {
    const Options preset = level_get_preset (game, i);

    if (!options_same_level (&preset, &last))
      g_array_append_val (self->levels, preset);
  }
  for (guint i = 0; i < self->levels->len; i++)
    gtk_string_list_take (titles, level_get_title (&g_array_index (self->levels, Options, i)));

  self->level = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (titles), NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->level), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Level"), -1);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->level, "vscrollbar-policy",
                       GTK_POLICY_NEVER, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                       "propagate-natural-width", TRUE, "focusable", FALSE, NULL);
}

static RecessSignpost *
add_way (RecessFlow *ways, const char *action, const char *icon_name, const char *title,
         const char *caption)
{
  RecessSignpost *way = g_object_new (RECESS_TYPE_SIGNPOST, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (way), action);
  recess_signpost_show (way, icon_name, title, caption);
  recess_flow_append (ways, GTK_WIDGET (way));
  return way;
}

static void
show_tally (RecessTogetherPage *self, RecessSignpost *way, const Rival *rival)
{
  g_autofree char *key = rival_get_key (rival);
  const RaceTally tally = recess_store_get_tally (recess_shelf_get_store (self->shelf),
                                                  recess_shelf_get_game (self->shelf), key);
  const char *first = rival->kind == RIVAL_PERSON ? _ ("Player 1") : _ ("You");
  g_autofree char *text = g_strdup_printf (_ ("%s: %d won, %d lost"), first, tally.won, tally.lost);

  if (tally.won + tally.lost > 0)
    recess_signpost_set_status (way, text);
}

static GtkWidget *
add_computers (RecessTogetherPage *self, RecessFlow *ways)
{
  const char *captions[N_PACES] = { _ ("Plays like a beginner"), _ ("Plays like a regular"),
                                    _ ("Plays like an expert") };

  for (Pace pace = 0; pace < N_PACES; pace++) {
    const Rival rival = { RIVAL_COMPUTER, pace };
    g_autofree char *action = g_strdup_printf ("together.race-computer(%d)", pace);
    g_autofree char *title = rival_get_title (&rival);

    show_tally (self, add_way (ways, action, "recess-race-symbolic", title, captions[pace]),
                &rival);
  }
  return gtk_widget_get_first_child (GTK_WIDGET (ways));
}

static void
add_races (RecessTogetherPage *self, GtkBox *content)
{
  const Game *game = recess_shelf_get_game (self->shelf);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = label_new_wrapped (_ ("Race on the Same Deal"), "section");
  RecessFlow *ways = RECESS_FLOW (recess_flow_new (SIGNPOST_WIDTH, 3));

  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (GTK_BOX (heading), title);
  gtk_box_append (GTK_BOX (heading), create_levels (self));
  gtk_box_append (content, heading);
  gtk_box_append (content, GTK_WIDGET (ways));

  recess_page_set_first_focus (RECESS_PAGE (self), add_computers (self, ways));
  if (recess_board_class_for_game (game)->can_split)
    show_tally (self,
                add_way (ways, "together.race-person", "recess-together-symbolic",
                         _ ("Two Players"), _ ("A board each, with keys or the pointer")),
                &(Rival){ RIVAL_PERSON });
  add_way (ways, "win.open", "recess-replay-symbolic", _ ("A Friend’s Replay"),
           _ ("Open the file that they sent"));
  add_way (ways, "win.paste", "edit-paste-symbolic", _ ("A Friend’s Result"),
           _ ("Paste the line that they copied"));
}

static GtkWidget *
add_arena (RecessTogetherPage *self, GtkBox *content)
{
  const Game *game = recess_shelf_get_game (self->arena);
  const Round *round = recess_shelf_peek_round (self->arena);
  GtkWidget *lobby = recess_lobby_new (self->arena);
  RecessFlow *ways = RECESS_FLOW (recess_flow_new (SIGNPOST_WIDTH, 3));
  g_autofree char *unfinished = g_strconcat ("win.unfinished::", game->id, NULL);

  if (round != NULL && round_can_undo (round) &&
      round_get_state (round)->status == STATUS_PLAYING) {
    g_autofree char *level = game->describe_level (&round_get_start (round)->options);

    add_way (ways, "together.continue", "media-playback-start-symbolic", _ ("Continue"), level);
  }
  if (recess_shelf_count_unfinished (self->arena) > 0)
    add_way (ways, unfinished, "document-open-recent-symbolic", _ ("Unfinished Games"),
             _ (game->name));
  gtk_widget_set_visible (GTK_WIDGET (ways),
                          gtk_widget_get_first_child (GTK_WIDGET (ways)) != NULL);

  gtk_box_append (content, label_new_wrapped (_ (game->name), "section"));
  gtk_box_append (content, GTK_WIDGET (ways));
  gtk_box_append (content, lobby);
  return lobby;
}

GtkWidget *
recess_together_page_new (RecessLibrary *library, const Game *game)
{
  g_return_val_if_fail (RECESS_IS_LIBRARY (library), NULL);

  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));
  RecessTogetherPage *self = g_object_new (RECESS_TYPE_TOGETHER_PAGE, "content", content, NULL);
  GtkWidget *lobby = NULL;

  self->shelf = g_object_ref (recess_library_get_shelf (library, game));
  if (game->arena != NULL) {
    self->arena = g_object_ref (recess_library_get_shelf (library, game->arena));
    lobby = add_arena (self, content);
  }
  add_races (self, content);
  if (lobby != NULL)
    recess_page_set_first_focus (RECESS_PAGE (self),
                                 recess_lobby_get_start_button (RECESS_LOBBY (lobby)));

  recess_page_set_title (RECESS_PAGE (self), _ ("Together"), _ (game->name));
  widget_set_game_colors (GTK_WIDGET (self), game->id);
  return GTK_WIDGET (self);
}

static void
recess_together_page_finalize (GObject *object)
{
  RecessTogetherPage *self = RECESS_TOGETHER_PAGE (object);

  g_array_unref (self->levels);
  g_clear_object (&self->shelf);
  g_clear_object (&self->arena);

  G_OBJECT_CLASS (recess_together_page_parent_class)->finalize (object);
}

static void
recess_together_page_class_init (RecessTogetherPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recess_together_page_finalize;

  gtk_widget_class_install_action (widget_class, "together.race-computer", "i", race_computer);
  gtk_widget_class_install_action (widget_class, "together.race-person", NULL, race_person);
  gtk_widget_class_install_action (widget_class, "together.continue", NULL, continue_match);
}

static void
recess_together_page_init (RecessTogetherPage *self)
{
  self->levels = g_array_new (FALSE, FALSE, sizeof (Options));
}
