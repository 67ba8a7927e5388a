#include "ui/pages/game/race-bars.h"

#include "ui/board/speech.h"
#include "ui/signals.h"
#include "ui/widgets/labels.h"

#include <glib/gi18n-lib.h>

struct _RecessRaceBars {
  AdwBin parent_instance;

  RecessMatch *match;
  Status rival_status; /* as last seen */

  GtkLabel *you;
  GtkLabel *rival;
  GtkProgressBar *own_bar;
  GtkProgressBar *rival_bar;
  GtkImage *lead;
};

G_DEFINE_FINAL_TYPE (RecessRaceBars, recess_race_bars, ADW_TYPE_BIN)

/* The race goes on, and a bar that has stopped does not say why. */
static void
name_rival (RecessRaceBars *self, Status status)
{
  const Rival rival = recess_match_get_rival (self->match);
  const bool has_stopped = status != STATUS_PLAYING && rival.kind != RIVAL_PERSON;
  g_autofree char *name = rival_get_title (&rival);
  /* Translators: %s is a rival in a race, such as “Quick Computer”. */
  g_autofree char *ending =
    g_strdup_printf (status == STATUS_WON ? _ ("%s has finished") : _ ("%s is out"), name);

  gtk_label_set_label (self->rival, has_stopped ? ending : name);
  if (has_stopped && status != self->rival_status && !recess_match_is_over (self->match))
    recess_speak (GTK_WIDGET (self), ending);
  self->rival_status = status;
}

static void
update (RecessRaceBars *self)
{
  RecessCourt *rival = recess_match_get_rival_court (self->match);
  Status status;
  double lead;

  if (rival == NULL)
    return;

  status = recess_court_get_state (rival)->status;
  if (status != self->rival_status)
    name_rival (self, status);

  /* Between two people, neither is “you”. */
  lead = recess_match_get_rival (self->match).kind != RIVAL_PERSON
           ? recess_match_get_lead (self->match)
           : 0;
  gtk_progress_bar_set_fraction (self->own_bar,
                                 recess_court_get_progress (recess_match_get_court (self->match)));
  gtk_progress_bar_set_fraction (self->rival_bar, recess_court_get_progress (rival));

  widget_set_css_class (GTK_WIDGET (self), "ahead", lead > 0);
  widget_set_css_class (GTK_WIDGET (self), "behind", lead < 0);
  gtk_widget_set_opacity (GTK_WIDGET (self->lead), lead != 0);
  gtk_image_set_from_icon_name (self->lead, lead < 0 ? "go-down-symbolic" : "go-up-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), lead > 0   ? _ ("You are ahead")
                                                  : lead < 0 ? _ ("You are behind")
                                                             : NULL);
}

static void
on_loaded (RecessRaceBars *self)
{
  const Rival rival = recess_match_get_rival (self->match);

  gtk_widget_set_visible (GTK_WIDGET (self), rival.kind != RIVAL_NONE);
  gtk_label_set_label (self->you, rival.kind == RIVAL_PERSON ? _ ("Player 1") : _ ("You"));
  if (rival.kind != RIVAL_NONE) {
    self->rival_status =
      recess_court_get_state (recess_match_get_rival_court (self->match))->status;
    name_rival (self, self->rival_status);
  }
  update (self);
}

void
recess_race_bars_set_match (RecessRaceBars *self, RecessMatch *match)
{
  g_return_if_fail (self->match == NULL);

  self->match = g_object_ref (match);
  connect_swapped (match, "loaded", on_loaded, self);
  connect_swapped (match, "notify::lead", update, self);
  on_loaded (self);
}

static void
recess_race_bars_dispose (GObject *object)
{
  g_clear_object (&RECESS_RACE_BARS (object)->match);

  G_OBJECT_CLASS (recess_race_bars_parent_class)->dispose (object);
}

static void
recess_race_bars_class_init (RecessRaceBarsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_race_bars_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/race-bars.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessRaceBars, you);
  gtk_widget_class_bind_template_child (widget_class, RecessRaceBars, rival);
  gtk_widget_class_bind_template_child (widget_class, RecessRaceBars, own_bar);
  gtk_widget_class_bind_template_child (widget_class, RecessRaceBars, rival_bar);
  gtk_widget_class_bind_template_child (widget_class, RecessRaceBars, lead);
}

static void
recess_race_bars_init (RecessRaceBars *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
