#include "play/autosave.h"

/* Gathers the changes that come together. */
#define DELAY 200

struct Autosave {
  RecessMatch *match;
  Saves *saves;
  const TimeSource *time;
  GSignalGroup *rival;

  bool has_changed;
  gint64 saved_clock;
  gint64 saved_at;
  guint timer;
};

static bool
has_news (const Autosave *autosave)
{
  return autosave->has_changed ||
         round_get_clock (recess_match_get_round (autosave->match)) != autosave->saved_clock;
}

static void
mark_saved (Autosave *autosave)
{
  g_clear_handle_id (&autosave->timer, g_source_remove);
  autosave->has_changed = false;
  autosave->saved_clock = round_get_clock (recess_match_get_round (autosave->match));
  autosave->saved_at = time_source_get_monotonic (autosave->time);
}

void
autosave_flush (Autosave *autosave)
{
  if (has_news (autosave))
    saves_write (autosave->saves, recess_match_copy_round (autosave->match));

  mark_saved (autosave);
}

/* How long until the game's length allows another save. */
static gint64
get_wait (const Autosave *autosave)
{
  const Round *round = recess_match_get_round (autosave->match);
  const Round *rival = round_get_rival (round);
  const gint64 length = round_get_length (round) + (rival != NULL ? round_get_length (rival) : 0);

  return autosave->saved_at + length * 1000 / AUTOSAVE_MOVES_A_SECOND -
         time_source_get_monotonic (autosave->time);
}

static void
on_timer (gpointer data)
{
  Autosave *autosave = data;

  autosave->timer = 0;
  autosave_flush (autosave);
}

static void
save_soon (Autosave *autosave)
{
  if (autosave->timer == 0 && has_news (autosave) &&
      !recess_clock_is_running (recess_match_get_clock (autosave->match)))
    autosave->timer = time_source_add_timeout (autosave->time, MAX (get_wait (autosave), DELAY),
                                               on_timer, autosave);
}

static void
on_second (Autosave *autosave)
{
  if (recess_clock_is_running (recess_match_get_clock (autosave->match)) &&
      get_wait (autosave) <= DELAY)
    autosave_flush (autosave);
}

static void
on_changed (Autosave *autosave)
{
  autosave->has_changed = true;
  save_soon (autosave);
}

static void
on_rival_changed (Autosave *autosave)
{
  if (recess_match_get_rival_advisor (autosave->match) != NULL)
    on_changed (autosave);
}

Autosave *
autosave_new (RecessMatch *match, Saves *saves, const TimeSource *time)
{
  Autosave *autosave = g_new0 (Autosave, 1);
  RecessClock *clock = recess_match_get_clock (match);

  *autosave = (Autosave){ match, saves, time, g_signal_group_new (RECESS_TYPE_COURT) };
  mark_saved (autosave);

  g_signal_connect_swapped (clock, "notify::seconds", G_CALLBACK (on_second), autosave);
  g_signal_connect_swapped (clock, "notify::running", G_CALLBACK (save_soon), autosave);
  g_signal_connect_swapped (recess_match_get_court (match), "notify::round",
                            G_CALLBACK (on_changed), autosave);
  g_signal_group_connect_swapped (autosave->rival, "notify::round", G_CALLBACK (on_rival_changed),
                                  autosave);
  g_object_bind_property (match, "rival-court", autosave->rival, "target", G_BINDING_SYNC_CREATE);

  return autosave;
}

void
autosave_free (Autosave *autosave)
{
  g_signal_handlers_disconnect_by_data (recess_match_get_clock (autosave->match), autosave);
  g_signal_handlers_disconnect_by_data (recess_match_get_court (autosave->match), autosave);
  g_clear_handle_id (&autosave->timer, g_source_remove);
  g_object_unref (autosave->rival);
  g_free (autosave);
}
