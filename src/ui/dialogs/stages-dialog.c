/* A campaign's stages, with their stars. Winning one opens the next. */
#include "core/level.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n-lib.h>

typedef struct {
  RecessSession *session;
  GtkWidget *toggle; /* the campaign's switch, or NULL */
} Picker;

static void
picker_free (gpointer data, GClosure *closure)
{
  Picker *picker = data;

  g_object_unref (picker->session);
  g_free (picker);
}

static void
on_stage_chosen (GtkFlowBox *box, GtkFlowBoxChild *child, const Picker *picker)
{
  const Game *game = recess_session_get_game (picker->session);
  Options options = options_new (game);

  if (picker->toggle != NULL)
    options.values[game->campaign->switch_option] =
      gtk_switch_get_active (GTK_SWITCH (picker->toggle));

  options = campaign_get_stage_options (game, gtk_flow_box_child_get_index (child) + 1, &options);
  recess_session_deal (picker->session, &options);
  compat_dialog_close (GTK_WIDGET (box));
}

static char *
describe_stage (int stage, int n_stars, bool is_open)
{
  if (!is_open)
    return g_strdup_printf (_ ("Stage %d, locked"), stage);
  if (n_stars < 0)
    return g_strdup_printf (_ ("Stage %d"), stage);

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Stage %d, %d star", "Stage %d, %d stars", n_stars), stage,
    n_stars);
}

static GtkWidget *
create_stage (int stage, int n_stars, bool is_open)
{
  static const MetricSpec stars_spec = { .unit = UNIT_STARS };
  g_autofree char *number = g_strdup_printf ("%d", stage);
  g_autofree char *stars = metric_format (&stars_spec, n_stars, false);
  g_autofree char *description = describe_stage (stage, n_stars, is_open);
  GtkWidget *box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "homogeneous", TRUE, NULL);
  GtkWidget *child =
    g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "sensitive", is_open, NULL);
  GtkWidget *title = gtk_label_new (number);
  GtkWidget *mark =
    is_open ? gtk_label_new (stars) : gtk_image_new_from_icon_name ("changes-prevent-symbolic");

  gtk_widget_add_css_class (title, "title-3");
  gtk_widget_add_css_class (mark, n_stars >= 0 ? "stars" : "dim-label");
  gtk_widget_set_css_classes (child,
                              (const char *[]){ "card", "activatable", "stage",
                                                is_open && n_stars < 0 ? "next" : NULL, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  description, -1);

  gtk_box_append (GTK_BOX (box), title);
  gtk_box_append (GTK_BOX (box), mark);

  return child;
}

/* Returns the furthest stage that is open. */
static GtkWidget *
add_stages (GtkFlowBox *box, RecessSession *session)
{
  const Game *game = recess_session_get_game (session);
  GtkWidget *furthest = NULL;
  bool follows_a_win = true;

  for (int stage = 1; stage <= campaign_count_stages (game); stage++) {
    const int n_stars = recess_store_get_stars (recess_session_get_store (session), game,
                                                campaign_get_stage_id (game, stage));
    const bool is_open = follows_a_win || n_stars >= 0;
    GtkWidget *child = create_stage (stage, n_stars, is_open);

    gtk_flow_box_append (box, child);
    if (is_open)
      furthest = child;
    follows_a_win = n_stars >= 0;
  }

  return furthest;
}

static GtkWidget *
add_toggle (AdwPreferencesPage *page, RecessSession *session)
{
  const Options level = recess_session_get_level (session);
  const Game *game = level.game;
  const int option = game->campaign->switch_option;
  const Options shown =
    level_get_stage (&level) > 0 ? level : campaign_get_stage_options (game, 1, NULL);
  GtkWidget *toggle;

  if (option == OPTION_UNSET)
    return NULL;

  toggle = rows_add_switch (dialog_add_group (page, NULL), _ (game->options[option].label), NULL);
  gtk_switch_set_active (GTK_SWITCH (toggle), shown.values[option] > 0);

  return toggle;
}

void
stages_dialog_show (GtkWidget *parent, RecessSession *session)
{
  AdwPreferencesPage *page = NULL;
  GtkWidget *content = dialog_content_new (&page);
  GtkFlowBox *box =
    g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                  "min-children-per-line", 3, "max-children-per-line", 6, "row-spacing", 8,
                  "column-spacing", 8, NULL);
  GtkWidget *furthest = add_stages (box, session);
  Picker *picker = g_new (Picker, 1);

  *picker = (Picker){ g_object_ref (session), add_toggle (page, session) };
  g_signal_connect_data (box, "child-activated", G_CALLBACK (on_stage_chosen), picker, picker_free,
                         0);
  adw_preferences_group_add (dialog_add_group (page, NULL), GTK_WIDGET (box));

  compat_dialog_present (parent, content, _ (recess_session_get_game (session)->campaign->title),
                         520, 600);
  gtk_widget_grab_focus (furthest);
}
