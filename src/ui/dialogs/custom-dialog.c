/* The custom form, which is made from the game's description of its options. */
#include "core/level.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/level-memory.h"
#include "ui/signals.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/thumbnail.h"

#include <glib/gi18n-lib.h>

#define BASE_HEIGHT 420
#define ROW_HEIGHT 54

#define RECESS_TYPE_CUSTOM_DIALOG (recess_custom_dialog_get_type ())

G_DECLARE_FINAL_TYPE (RecessCustomDialog, recess_custom_dialog, RECESS, CUSTOM_DIALOG, GtkBox)

struct _RecessCustomDialog {
  GtkBox parent_instance;

  RecessShelf *shelf;
  GtkWidget *width;
  GtkWidget *height;
  GtkWidget *fields[MAX_OPTIONS]; /* NULL for an option that is not in the form */
  Options suggested;              /* what the game would choose for the size */

  GtkWidget *play_button;
  RecessThumbnail *thumbnail;
  AdwPreferencesGroup *rows;
  GtkWidget *remark;
};

G_DEFINE_FINAL_TYPE (RecessCustomDialog, recess_custom_dialog, GTK_TYPE_BOX)

static int
read_field (GtkWidget *field)
{
  if (GTK_IS_SWITCH (field))
    return gtk_switch_get_active (GTK_SWITCH (field));
  if (ADW_IS_COMBO_ROW (field))
    return (int) adw_combo_row_get_selected (ADW_COMBO_ROW (field));

  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (field));
}

static bool
read_form (RecessCustomDialog *self, Options *options, GError **error)
{
  *options = options_new (recess_shelf_get_game (self->shelf));
  options->width = read_field (self->width);
  options->height = read_field (self->height);

  for (int i = 0; i < MAX_OPTIONS; i++) {
    if (self->fields[i] != NULL)
      options->values[i] = read_field (self->fields[i]);
  }

  return options_resolve (options, error);
}

static void
check_form (RecessCustomDialog *self)
{
  const Game *game = recess_shelf_get_game (self->shelf);
  g_autoptr (GError) error = NULL;
  g_autofree char *remark = NULL;
  Options options;
  const bool valid = read_form (self, &options, &error);

  if (!valid)
    remark = g_strdup (error->message);
  else if (game->describe_options != NULL)
    remark = game->describe_options (&options);

  if (valid)
    recess_thumbnail_show_level (self->thumbnail, &options);

  gtk_widget_set_sensitive (GTK_WIDGET (self->thumbnail), valid);
  gtk_widget_set_sensitive (self->play_button, valid);
  gtk_widget_set_visible (self->remark, remark != NULL);
  gtk_label_set_label (GTK_LABEL (self->remark), remark);
  gtk_widget_set_css_classes (self->remark,
                              (const char *[]){ "remark", valid ? NULL : "error", NULL });
}

/* A number that the game chose for the size follows the size, until the player changes it. */
static void
on_size_changed (RecessCustomDialog *self)
{
  const Game *game = recess_shelf_get_game (self->shelf);
  const Options before = self->suggested;
  Options after = options_new (game);

  after.width = read_field (self->width);
  after.height = read_field (self->height);
  if (!options_resolve (&after, NULL))
    return;

  self->suggested = after;
  for (int i = 0; i < game->n_options; i++) {
    if (GTK_IS_SPIN_BUTTON (self->fields[i]) && read_field (self->fields[i]) == before.values[i])
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->fields[i]), after.values[i]);
  }
}

static void
on_play (RecessCustomDialog *self)
{
  Options options;

  /* A number that was just typed counts only once its field has lost the focus. */
  gtk_widget_grab_focus (self->play_button);

  if (read_form (self, &options, NULL)) {
    level_memory_store (LEVEL_MEMORY_CUSTOM, &options);
    recess_shelf_deal (self->shelf, &options);
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "play",
                                    g_variant_new_string (options.game->id));
    compat_dialog_close (GTK_WIDGET (self));
  }
}

/* A spin button keeps Enter to itself. */
static gboolean
on_enter (GtkWidget *field, GVariant *arguments, gpointer self)
{
  gtk_spin_button_update (GTK_SPIN_BUTTON (field));
  on_play (self);

  return TRUE;
}

static GtkWidget *
add_number (RecessCustomDialog *self, const char *title, int minimum, int maximum, int value)
{
  GtkWidget *field = rows_add_spin (self->rows, title, minimum, maximum);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                      gtk_callback_action_new (on_enter, self, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (field, keys);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (field), value);
  connect_swapped (field, "value-changed", check_form, self);

  return field;
}

static GtkWidget *
add_choices (RecessCustomDialog *self, const OptionSpec *spec)
{
  const int n_choices = option_count_choices (spec);
  g_autofree const char **labels = g_new0 (const char *, n_choices + 1);

  for (int i = 0; i < n_choices; i++)
    labels[i] = _ (spec->choices ()[i].label);

  return rows_add_combo (self->rows, _ (spec->label), labels);
}

static GtkWidget *
add_field (RecessCustomDialog *self, const OptionSpec *spec, int value)
{
  GtkWidget *field = NULL;

  switch (spec->kind) {
  case OPTION_INTEGER:
    return add_number (self, _ (spec->label), spec->minimum, spec->maximum, value);
  case OPTION_SWITCH:
    field = rows_add_switch (self->rows, _ (spec->label), NULL);
    gtk_switch_set_active (GTK_SWITCH (field), value > 0);
    connect_swapped (field, "notify::active", check_form, self);
    break;
  case OPTION_CHOICE:
    field = add_choices (self, spec);
    adw_combo_row_set_selected (ADW_COMBO_ROW (field), MAX (value, 0));
    connect_swapped (field, "notify::selected", check_form, self);
    break;
  case OPTION_CELL:
    break;
  }

  return field;
}

/* The last custom level, as far as the form can say it. */
static Options
get_first_options (RecessShelf *shelf)
{
  const Game *game = recess_shelf_get_game (shelf);
  Options options = level_memory_recall (LEVEL_MEMORY_CUSTOM, shelf);

  for (int i = 0; i < game->n_options; i++) {
    if ((game->options[i].flags & OPTION_NOT_IN_FORM) != 0)
      options.values[i] = game->options[i].fallback;
  }

  if (options_resolve (&options, NULL))
    return options;

  return level_get_default (game);
}

void
custom_dialog_show (GtkWidget *parent, RecessShelf *shelf)
{
  RecessCustomDialog *self = g_object_new (RECESS_TYPE_CUSTOM_DIALOG, NULL);
  const Game *game = recess_shelf_get_game (shelf);
  const Options options = get_first_options (shelf);
  int height = BASE_HEIGHT;

  self->shelf = g_object_ref (shelf);
  self->width = add_number (self, _ ("Width"), game->min_width, game->max_width, options.width);
  self->height =
    add_number (self, _ ("Height"), game->min_height, game->max_height, options.height);

  connect_swapped (self->width, "value-changed", on_size_changed, self);
  connect_swapped (self->height, "value-changed", on_size_changed, self);
  on_size_changed (self);

  for (int i = 0; i < game->n_options; i++) {
    if ((game->options[i].flags & OPTION_NOT_IN_FORM) == 0) {
      self->fields[i] = add_field (self, &game->options[i], options.values[i]);
      height += ROW_HEIGHT;
    }
  }

  widget_set_game_colors (GTK_WIDGET (self), game->id);
  check_form (self);
  compat_dialog_present (parent, GTK_WIDGET (self), _ ("Custom Game"), 420, height);
  gtk_widget_grab_focus (self->width);
}

static void
recess_custom_dialog_dispose (GObject *object)
{
  g_clear_object (&RECESS_CUSTOM_DIALOG (object)->shelf);

  G_OBJECT_CLASS (recess_custom_dialog_parent_class)->dispose (object);
}

static void
recess_custom_dialog_class_init (RecessCustomDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_custom_dialog_dispose;

  g_type_ensure (RECESS_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/custom-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessCustomDialog, play_button);
  gtk_widget_class_bind_template_child (widget_class, RecessCustomDialog, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, RecessCustomDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, RecessCustomDialog, remark);
  gtk_widget_class_bind_template_callback (widget_class, compat_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
recess_custom_dialog_init (RecessCustomDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
