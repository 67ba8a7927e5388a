/* The overlay of odds. They are counted on a worker, and the last ones stay up meanwhile. */
#include "games/mines/survey.h"
#include "ui/games/mines/mines-board-private.h"

#include <glib/gi18n-lib.h>

static gpointer
count_odds (const GameState *base, const Work *work)
{
  int n_squares = mines_count_squares (mines_state (base));
  g_autoptr (MinesSurvey) survey = mines_survey_new (mines_state (base));
  MinesOverlay *overlay = g_malloc (sizeof (MinesOverlay) + n_squares);

  overlay->exact = survey->odds->exact;
  for (int i = 0; i < n_squares; i++)
    overlay->percents[i] = mines_odds_to_percent (
      mines_survey_get_chance (survey, cell_from_index (i, base->options.width)));
  return overlay;
}

static void
on_odds_counted (gpointer owner, gpointer answer)
{
  RecessMinesBoard *self = owner;

  g_clear_pointer (&self->overlay, g_free);
  if (self->shows_odds)
    self->overlay = answer;
  else
    g_free (answer);
  mines_chrome_update_notice (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mines_overlay_update (RecessMinesBoard *self)
{
  const MinesState *state = mines_board_get_state (self);

  if (self->shows_odds && state->base.status == STATUS_PLAYING && state->n_open > 0)
    recess_controller_run_job (recess_board_get_controller (RECESS_BOARD (self)), count_odds,
                               g_free, on_odds_counted, self);
}

static void
set_shown (RecessMinesBoard *self, bool shown)
{
  self->shows_odds = shown;
  recess_board_set_action_state (RECESS_BOARD (self), "odds", g_variant_new_boolean (shown));
  g_clear_pointer (&self->overlay, g_free);
  mines_overlay_update (self);
  mines_chrome_update_notice (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show_odds (gpointer self)
{
  set_shown (self, true);
}

void
mines_overlay_request (RecessMinesBoard *self, bool show)
{
  if (show)
    recess_controller_with_aid (recess_board_get_controller (RECESS_BOARD (self)), show_odds, self);
  else
    set_shown (self, false);
}

void
mines_overlay_speak (RecessMinesBoard *self, Cell cell)
{
  const MinesState *state = mines_board_get_state (self);
  const Options *options = &state->base.options;

  if (self->overlay == NULL || !cell_is_inside (cell, options->width, options->height) ||
      mines_square_at (state, cell).cover == MINES_OPEN)
    return;

  int percent = self->overlay->percents[cell_to_index (cell, options->width)];
  g_autofree char *words = g_strdup_printf (_ ("%d%% chance of a mine"), percent);

  recess_board_announce (RECESS_BOARD (self), words);
}
