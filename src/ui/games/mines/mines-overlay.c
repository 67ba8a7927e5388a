#include "ui/games/mines/mines-overlay.h"

#include "games/mines/survey.h"

struct _RecessMinesOverlay {
  GObject parent_instance;

  RecessCourt *court;
  RecessAdvisor *advisor;
  bool shown;
  MinesPercents *percents;
};

G_DEFINE_FINAL_TYPE (RecessMinesOverlay, recess_mines_overlay, G_TYPE_OBJECT)

static guint changed_signal;

static gpointer
count_odds (const GameState *base, const Work *work)
{
  const int n_squares = mines_count_squares (mines_state (base));
  g_autoptr (MinesSurvey) survey = mines_survey_new (mines_state (base));
  MinesPercents *odds = g_malloc (sizeof (MinesPercents) + n_squares);

  odds->exact = survey->odds->exact;
  for (int i = 0; i < n_squares; i++)
    odds->percents[i] = mines_odds_to_percent (
      mines_survey_get_chance (survey, cell_from_index (i, base->options.width)));
  return odds;
}

static void
on_odds_counted (gpointer owner, gpointer answer)
{
  RecessMinesOverlay *self = owner;

  g_free (self->percents);
  self->percents = answer;
  g_signal_emit (self, changed_signal, 0);
}

void
recess_mines_overlay_update (RecessMinesOverlay *self)
{
  const MinesState *state = mines_state (recess_court_get_state (self->court));

  if (self->shown && state->base.status == STATUS_PLAYING && state->n_open > 0)
    recess_advisor_run_job (self->advisor, count_odds, g_free, on_odds_counted, self);
}

static void
change (RecessMinesOverlay *self, bool shown)
{
  self->shown = shown;
  g_clear_pointer (&self->percents, g_free);
  recess_mines_overlay_update (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
show (gpointer self)
{
  change (self, true);
}

static bool
shows_view (RecessMinesOverlay *self)
{
  return mines_is_view (mines_state (recess_court_get_state (self->court)));
}

static bool
is_watched (RecessMinesOverlay *self)
{
  return recess_court_get_phase (self->court) == RECESS_PHASE_VIEWING;
}

void
recess_mines_overlay_set_shown (RecessMinesOverlay *self, bool shown)
{
  const bool is_drill = round_get_extra (recess_court_get_round (self->court), EXTRA_DRILL) != NULL;

  if (shown && !is_watched (self) && !shows_view (self) && !is_drill)
    recess_advisor_with_aid (self->advisor, show, self);
  else
    change (self, shown);
}

/* A view, which is a board with unknown mines, is opened for its odds, so it shows them at once.
 * Otherwise they stay on only in a game that has had help already. */
void
recess_mines_overlay_reset (RecessMinesOverlay *self)
{
  if (is_watched (self))
    change (self, self->shown);
  else
    change (self, shows_view (self) ||
                    (self->shown && round_is_assisted (recess_court_get_round (self->court))));
}

bool
recess_mines_overlay_is_shown (RecessMinesOverlay *self)
{
  return self->shown;
}

const MinesPercents *
recess_mines_overlay_get_percents (RecessMinesOverlay *self)
{
  return self->shown ? self->percents : NULL;
}

static void
recess_mines_overlay_finalize (GObject *object)
{
  RecessMinesOverlay *self = RECESS_MINES_OVERLAY (object);

  g_object_unref (self->court);
  g_object_unref (self->advisor);
  g_free (self->percents);

  G_OBJECT_CLASS (recess_mines_overlay_parent_class)->finalize (object);
}

static void
recess_mines_overlay_class_init (RecessMinesOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recess_mines_overlay_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
recess_mines_overlay_init (RecessMinesOverlay *self)
{
}

RecessMinesOverlay *
recess_mines_overlay_new (RecessCourt *court, RecessAdvisor *advisor)
{
  RecessMinesOverlay *self = g_object_new (RECESS_TYPE_MINES_OVERLAY, NULL);

  self->court = g_object_ref (court);
  self->advisor = g_object_ref (advisor);
  return self;
}
