#include "ui/pages/game/session.h"

#include "core/level.h"
#include "core/random.h"
#include "ui/signals.h"
#include "ui/worker.h"

/* Gathers the changes that come together. A running game is saved on its clock's second. */
#define SAVE_DELAY 200

#define CONSENT_KEY "told-about-assistance"

struct _RecessSession {
  GObject parent_instance;

  const Game *game;
  RecessStore *store;
  GSettings *settings;
  RecessController *controller;
  Round *put_aside;
  Placing placing;
  char *last_result;
  GCancellable *dealing;
  guint save_timer;
};

G_DEFINE_FINAL_TYPE (RecessSession, recess_session, G_TYPE_OBJECT)

static guint put_aside_signal;

const Game *
recess_session_get_game (RecessSession *self)
{
  return self->game;
}

RecessStore *
recess_session_get_store (RecessSession *self)
{
  return self->store;
}

RecessController *
recess_session_get_controller (RecessSession *self)
{
  return self->controller;
}

Placing
recess_session_get_placing (RecessSession *self)
{
  const Round *round = recess_controller_get_round (self->controller);

  /* Going on from an ending forks the round, and Redo does not win its place again. */
  return round_is_ranked (round) ? self->placing : (Placing){ 0 };
}

const char *
recess_session_get_last_result (RecessSession *self)
{
  return self->last_result;
}

static const Round *
get_round (RecessSession *self)
{
  return recess_controller_get_round (self->controller);
}

Options
recess_session_recall_level (const Game *game, GSettings *settings)
{
  g_autoptr (GVariant) levels = g_settings_get_value (settings, "levels");
  const char *key = NULL;
  Options level;

  if (g_variant_lookup (levels, game->id, "&s", &key) && options_parse (game, key, &level, NULL))
    return level;

  return level_get_default (game);
}

static void
remember_level (RecessSession *self, const Options *level)
{
  g_autoptr (GVariant) old = g_settings_get_value (self->settings, "levels");
  g_autofree char *key = options_to_level_key (level);
  GVariantBuilder levels = G_VARIANT_BUILDER_INIT ((const GVariantType *) "a{ss}");
  const char *id, *other;
  GVariantIter iter;

  if (g_variant_lookup (old, self->game->id, "&s", &other) && g_str_equal (other, key))
    return;

  g_variant_builder_add (&levels, "{ss}", self->game->id, key);
  g_variant_iter_init (&iter, old);
  while (g_variant_iter_next (&iter, "{&s&s}", &id, &other)) {
    if (!g_str_equal (id, self->game->id))
      g_variant_builder_add (&levels, "{ss}", id, other);
  }

  g_settings_set_value (self->settings, "levels", g_variant_builder_end (&levels));
}

Options
recess_session_get_level (RecessSession *self)
{
  const Options *options = &round_get_start (get_round (self))->options;
  g_autofree char *key = options_to_level_key (options);
  Options level;

  if (options->generator != 0 && options_parse (self->game, key, &level, NULL))
    return level;

  return recess_session_recall_level (self->game, self->settings);
}

int
recess_session_get_next_stage (RecessSession *self)
{
  const GameState *state = recess_controller_get_state (self->controller);
  const int stage = level_get_stage (&state->options);

  if (state->status != STATUS_WON || stage == 0 || stage == campaign_count_stages (self->game) ||
      recess_store_get_stars (self->store, self->game, campaign_get_stage_id (self->game, stage)) <
        0)
    return 0;

  return stage + 1;
}

void
recess_session_save (RecessSession *self)
{
  g_clear_handle_id (&self->save_timer, g_source_remove);
  recess_store_save_game (self->store, get_round (self));
}

static gboolean
on_save_due (gpointer data)
{
  RecessSession *self = data;

  self->save_timer = 0;
  recess_session_save (self);

  return G_SOURCE_REMOVE;
}

static void
save_soon (RecessSession *self)
{
  if (self->save_timer == 0)
    self->save_timer = g_timeout_add (SAVE_DELAY, on_save_due, self);
}

/* Playing a copy of a deal shows how its original goes, with the clock of that stopped. */
static bool
is_rehearsal_of (const Round *round, const Round *original)
{
  const Options *options = &round_get_start (round)->options;

  return original != NULL && round_is_ranked (original) && !round_is_assisted (original) &&
         options->generator != 0 && options->seed == round_get_start (original)->options.seed &&
         (round_get_length (round) > 0 || round_is_assisted (round));
}

static void
on_changed (RecessSession *self)
{
  if (is_rehearsal_of (get_round (self), self->put_aside)) {
    round_mark_assisted (self->put_aside);
    recess_store_replace_game (self->store, get_round (self), self->put_aside);
  }

  if (recess_controller_get_phase (self->controller) != RECESS_PHASE_RUNNING)
    save_soon (self);
}

static void
hand_in_result (RecessSession *self)
{
  self->placing = recess_store_add_result (self->store, get_round (self));
  g_free (self->last_result);
  self->last_result = g_strdup (round_get_extra (get_round (self), EXTRA_ID));
}

/* Saved first: if the program dies in between, the next launch finds the ending and hands it in. */
static void
on_ended (RecessSession *self)
{
  recess_session_save (self);
  hand_in_result (self);
}

static void
sync_consent (RecessSession *self)
{
  recess_controller_set_consented (self->controller,
                                   g_settings_get_boolean (self->settings, CONSENT_KEY));
}

void
recess_session_consent (RecessSession *self)
{
  g_settings_set_boolean (self->settings, CONSENT_KEY, TRUE);
  recess_controller_consent (self->controller);
}

static bool
is_under_way (const Round *round)
{
  return round_get_state (round)->status == STATUS_PLAYING &&
         (round_get_length (round) > 0 || round_get_origin (round) == ORIGIN_DAILY);
}

/* Takes @round. */
static void
replace_round (RecessSession *self, Round *round, bool is_brought_back)
{
  g_autoptr (Round) replaced = NULL;

  worker_cancel (&self->dealing);
  self->placing = (Placing){ 0 };
  replaced = recess_controller_swap_round (self->controller, round);

  if (is_under_way (replaced)) {
    round_free (self->put_aside);
    self->put_aside = g_steal_pointer (&replaced);
    recess_store_replace_game (self->store, get_round (self), self->put_aside);
    g_signal_emit (self, put_aside_signal, 0);
  } else if (is_brought_back) {
    recess_store_replace_game (self->store, get_round (self), NULL);
  } else {
    recess_session_save (self);
  }
}

void
recess_session_play (RecessSession *self, Round *round)
{
  replace_round (self, round, false);
}

bool
recess_session_can_bring_back (RecessSession *self)
{
  return self->put_aside != NULL;
}

void
recess_session_bring_back (RecessSession *self)
{
  if (self->put_aside == NULL)
    return;

  replace_round (self, g_steal_pointer (&self->put_aside), true);
  recess_controller_resume (self->controller);
}

static Options
with_new_seed (const Options *level)
{
  Options options = *level;

  options.seed = random_pick_seed ();
  return options;
}

static gpointer
deal (gpointer options, const Work *work, GError **error)
{
  return round_deal (options, ORIGIN_DEALT);
}

static void
on_dealt (gpointer owner, gpointer options, gpointer round, const GError *error)
{
  recess_session_play (owner, round);
}

void
recess_session_deal (RecessSession *self, const Options *level)
{
  const Options options = with_new_seed (level);
  const WorkerJob job = {
    .run = deal,
    .input = g_memdup2 (&options, sizeof options),
    .free_input = g_free,
    .free_answer = (GDestroyNotify) round_free,
    .done = on_dealt,
    .owner = self,
  };

  remember_level (self, level);
  worker_start (&job, worker_renew (&self->dealing));
}

static bool
is_first_try_of (const Round *round, const char *day)
{
  return round != NULL && is_under_way (round) && round_get_origin (round) == ORIGIN_DAILY &&
         g_strcmp0 (round_get_extra (round, EXTRA_DAY), day) == 0;
}

void
recess_session_deal_daily (RecessSession *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = day_format (day_from_date_time (now));

  if (is_first_try_of (self->put_aside, day))
    recess_session_bring_back (self);
  else if (!is_first_try_of (get_round (self), day))
    recess_session_play (self, recess_store_deal_daily (self->store, self->game, now));
}

static void
open_round (RecessSession *self)
{
  Round *round = recess_store_load_game (self->store, self->game);
  const bool was_saved = round != NULL;

  if (!was_saved) {
    const Options level = recess_session_recall_level (self->game, self->settings);
    const Options options = with_new_seed (&level);

    round = round_deal (&options, ORIGIN_DEALT);
  }

  self->controller = recess_controller_new (round);
  self->put_aside = recess_store_load_put_aside (self->store, get_round (self));

  if (!was_saved)
    recess_session_save (self);
  else if (recess_controller_get_phase (self->controller) == RECESS_PHASE_ENDED)
    hand_in_result (self);
}

RecessSession *
recess_session_new (const Game *game, RecessStore *store, GSettings *settings)
{
  RecessSession *self = g_object_new (RECESS_TYPE_SESSION, NULL);

  self->game = game;
  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  open_round (self);

  connect_swapped (self->controller, "changed", on_changed, self);
  connect_swapped (self->controller, "second", recess_session_save, self);
  connect_swapped (self->controller, "ended", on_ended, self);
  connect_swapped (settings, "changed::" CONSENT_KEY, sync_consent, self);
  sync_consent (self);

  return self;
}

static void
recess_session_dispose (GObject *object)
{
  RecessSession *self = RECESS_SESSION (object);

  worker_cancel (&self->dealing);
  g_clear_handle_id (&self->save_timer, g_source_remove);
  g_clear_pointer (&self->put_aside, round_free);
  g_clear_pointer (&self->last_result, g_free);
  g_clear_object (&self->controller);
  g_clear_object (&self->settings);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (recess_session_parent_class)->dispose (object);
}

static void
recess_session_class_init (RecessSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recess_session_dispose;

  put_aside_signal = g_signal_new ("put-aside", RECESS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
recess_session_init (RecessSession *self)
{
}
