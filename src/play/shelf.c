#include "play/shelf.h"

#include "core/level.h"
#include "core/random.h"
#include "play/autosave.h"
#include "play/dealer.h"
#include "play/last-level.h"
#include "play/pile.h"
#include "play/properties.h"
#include "play/task.h"
#include "store/settings.h"

#include <glib/gi18n-lib.h>

#define CONSENT_KEY "told-about-assistance"

struct _RecessShelf {
  GObject parent_instance;

  const Game *game;
  RecessStore *store;
  GSettings *settings;
  const TimeSource *time;
  Saves *saves;
  Pile *pile;
  Dealer *dealer;

  bool has_read_save;
  Round *saved;       /* until the match is opened */
  RecessMatch *match; /* from then on */
  Autosave *autosave;
  Outcome *outcome;
  bool has_rehearsed; /* see pile_mark_rehearsed() */

  Statistics *statistics;
  GCancellable *counting;
};

G_DEFINE_FINAL_TYPE (RecessShelf, recess_shelf, G_TYPE_OBJECT)

enum {
  PROP_OUTCOME = 1,
  PROP_STATISTICS,
  PROP_N_UNFINISHED,
  N_PROPS,
};

enum {
  SIGNAL_PUT_ASIDE,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
notify (RecessShelf *self, int property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

const Game *
recess_shelf_get_game (RecessShelf *self)
{
  return self->game;
}

RecessStore *
recess_shelf_get_store (RecessShelf *self)
{
  return self->store;
}

const TimeSource *
recess_shelf_get_time_source (RecessShelf *self)
{
  return self->time;
}

const Outcome *
recess_shelf_get_outcome (RecessShelf *self)
{
  return self->outcome;
}

bool
recess_shelf_is_dealing (RecessShelf *self)
{
  return dealer_is_busy (self->dealer);
}

static const Round *
get_round (RecessShelf *self)
{
  return recess_match_get_round (recess_shelf_get_match (self));
}

/* Levels */

Options
recess_shelf_recall_level (RecessShelf *self)
{
  return last_level_recall (self->settings, self->game);
}

Options
recess_shelf_get_level (RecessShelf *self)
{
  const Round *round = recess_shelf_peek_round (self);
  const Options *options = round != NULL ? &round_get_start (round)->options : NULL;
  g_autofree char *key = options != NULL ? options_to_level_key (options) : NULL;
  Options level;

  if (options != NULL && options->generator != 0 && round_get_extra (round, EXTRA_DAY) == NULL &&
      options_parse (self->game, key, &level, NULL))
    return level;

  return recess_shelf_recall_level (self);
}

/* Statistics */

static void
on_counted (GObject *store, GAsyncResult *result, gpointer data)
{
  Statistics *statistics = recess_store_load_statistics_finish (RECESS_STORE (store), result, NULL);
  RecessShelf *self = data;

  if (task_is_cancelled (result))
    return;

  self->statistics = statistics;
  notify (self, PROP_STATISTICS);
}

/* They are worked out again only if somebody still asks for them. */
static void
forget_statistics (RecessShelf *self)
{
  if (self->counting == NULL)
    return;

  cancellable_stop (&self->counting);
  g_clear_pointer (&self->statistics, statistics_free);
  notify (self, PROP_STATISTICS);
}

const Statistics *
recess_shelf_get_statistics (RecessShelf *self)
{
  const Options *level;

  g_return_val_if_fail (RECESS_IS_SHELF (self), NULL);

  level = &round_get_start (get_round (self))->options;
  if (self->counting == NULL)
    recess_store_load_statistics (self->store, level, cancellable_renew (&self->counting),
                                  on_counted, self);

  return self->statistics;
}

/* The match in progress */

static void
set_outcome (RecessShelf *self, Outcome *outcome)
{
  if (self->outcome == outcome)
    return;

  g_clear_pointer (&self->outcome, outcome_free);
  self->outcome = outcome;
  notify (self, PROP_OUTCOME);
}

static void
follow_match (RecessShelf *self)
{
  set_outcome (self,
               recess_match_is_over (self->match) ? outcome_file (self->match, self->store) : NULL);
}

/* Saved first: if the program dies in between, the next launch finds the ending and files it. */
static void
on_ended (RecessShelf *self)
{
  saves_write (self->saves, recess_match_copy_round (self->match));
  follow_match (self);
}

static void
on_over_changed (RecessShelf *self)
{
  if (!recess_match_is_over (self->match))
    set_outcome (self, NULL);
}

static void
on_round_changed (RecessShelf *self)
{
  const Round *round = get_round (self);

  if (!self->has_rehearsed && !round_is_ranked (round) &&
      (round_get_length (round) > 0 || round_is_assisted (round))) {
    self->has_rehearsed = true;
    pile_mark_rehearsed (self->pile, round);
  }
}

static void
hold_settings (RecessShelf *self, GParamSpec *pspec, RecessClock *clock)
{
  recess_settings_hold (self, recess_clock_is_started (clock) && !recess_clock_is_paused (clock));
}

/* An old copy of a save, as from a backup, may hold a round that has since ended. The player knows
 * that deal, so it no longer ranks. */
static void
check_for_known_ending (RecessShelf *self, Round *round)
{
  if (!rival_race_is_over (round) && !round_is_assisted (round) &&
      recess_store_knows_ending (self->store, round)) {
    round_set_origin (round, ORIGIN_RESTART);
    round_renew_id (round);
  }
}

static void
read_save (RecessShelf *self)
{
  if (self->has_read_save)
    return;

  self->has_read_save = true;
  self->saved = saves_load (self->saves);
  if (self->saved != NULL)
    pile_set_current (self->pile, self->saved);
}

const Round *
recess_shelf_peek_round (RecessShelf *self)
{
  g_return_val_if_fail (RECESS_IS_SHELF (self), NULL);

  read_save (self);
  return self->match != NULL ? recess_match_get_round (self->match) : self->saved;
}

static Round *
deal_at_once (RecessShelf *self)
{
  Options options = recess_shelf_recall_level (self);

  options.seed = random_pick_seed ();
  return round_deal (&options, ORIGIN_DEALT);
}

static void
open_match (RecessShelf *self)
{
  const bool was_saved = recess_shelf_peek_round (self) != NULL;
  Round *round = was_saved ? g_steal_pointer (&self->saved) : deal_at_once (self);

  check_for_known_ending (self, round);
  self->match = recess_match_new (round, self->time);
  self->autosave = autosave_new (self->match, self->saves, self->time);
  g_settings_bind (self->settings, CONSENT_KEY, recess_match_get_advisor (self->match), "consented",
                   G_SETTINGS_BIND_DEFAULT);

  g_signal_connect_object (self->match, "loaded", G_CALLBACK (follow_match), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match, "ended", G_CALLBACK (on_ended), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match, "notify::over", G_CALLBACK (on_over_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (recess_match_get_court (self->match), "notify::round",
                           G_CALLBACK (on_round_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (recess_match_get_clock (self->match), "notify",
                           G_CALLBACK (hold_settings), self, G_CONNECT_SWAPPED);

  if (was_saved) {
    follow_match (self);
  } else {
    pile_set_current (self->pile, round);
    saves_write (self->saves, recess_match_copy_round (self->match));
  }
}

RecessMatch *
recess_shelf_get_match (RecessShelf *self)
{
  g_return_val_if_fail (RECESS_IS_SHELF (self), NULL);

  if (self->match == NULL)
    open_match (self);

  return self->match;
}

void
recess_shelf_save (RecessShelf *self)
{
  g_return_if_fail (RECESS_IS_SHELF (self));

  if (self->match != NULL) {
    recess_clock_pause (recess_match_get_clock (self->match));
    autosave_flush (self->autosave);
  }
}

/* Another match */

/* Returns whether there is now something of the player's own to bring back. */
static bool
put_aside (RecessShelf *self)
{
  g_autoptr (Round) round = recess_match_copy_round (recess_shelf_get_match (self));
  const bool was_only_seen =
    round_get_origin (round) == ORIGIN_DAILY && !standing_has_own_moves (round);

  /* If the program was killed, an earlier state of this round may be among the unfinished. */
  if (recess_match_is_over (self->match)) {
    g_autofree char *name = result_id_for_round (round);

    saves_drop (self->saves, name);
    return false;
  }

  if (standing_is_given_up (round))
    recess_store_give_up (self->store, round);
  if (!standing_is_worth_keeping (round))
    return false;

  pile_add (self->pile, g_steal_pointer (&round), time_source_get_real (self->time));
  return !was_only_seen;
}

/* Takes @round. @name is what it was put aside as, or NULL. */
static void
load_match (RecessShelf *self, Round *round, const char *name)
{
  if (name != NULL)
    saves_take_back (self->saves, name, round_copy (round));
  else
    saves_write (self->saves, round_copy (round));

  pile_set_current (self->pile, round);
  self->has_rehearsed = false;
  set_outcome (self, NULL);
  forget_statistics (self);
  recess_match_load (self->match, round);
  notify (self, PROP_N_UNFINISHED);
}

static void
replace_match (RecessShelf *self, Round *round, const char *name)
{
  bool was_put_aside;

  g_object_freeze_notify (G_OBJECT (self));
  dealer_stop (self->dealer);
  was_put_aside = put_aside (self);
  load_match (self, round, name);
  g_object_thaw_notify (G_OBJECT (self));
  if (was_put_aside)
    g_signal_emit (self, signals[SIGNAL_PUT_ASIDE], 0);
}

/* Takes @round. */
static void
begin (RecessShelf *self, Round *round)
{
  round_renew_id (round);
  replace_match (self, round, NULL);
}

void
recess_shelf_play (RecessShelf *self, Round *round)
{
  g_return_if_fail (RECESS_IS_SHELF (self));
  g_return_if_fail (round_get_game (round) == self->game);

  /* Only what the shelf itself has dealt ranks. Any moves in the round were made elsewhere. */
  if (round_is_ranked (round))
    round_set_origin (round, ORIGIN_FILE);
  if (round_get_length (round) > 0)
    round_set_extra (round, EXTRA_OWN_MOVES, "no");

  begin (self, round);
}

static void
on_dealt (gpointer owner, Round *round)
{
  RecessShelf *self = owner;
  bool is_daily;

  if (round == NULL) {
    g_signal_emit (self, signals[SIGNAL_FAILED], 0,
                   _ ("There is no replay of your best game at this level."));
    return;
  }

  is_daily = round_get_origin (round) == ORIGIN_DAILY;
  begin (self, round);
  if (is_daily)
    recess_store_begin_daily (self->store, get_round (self));
}

static void
order_deal (RecessShelf *self, DealOrder order)
{
  g_return_if_fail (RECESS_IS_SHELF (self));
  g_return_if_fail (order.level.game == self->game);

  if (order.day == 0)
    last_level_remember (self->settings, &order.level);
  dealer_deal (self->dealer, &order);
}

void
recess_shelf_deal (RecessShelf *self, const Options *level)
{
  order_deal (self, (DealOrder){ *level });
}

void
recess_shelf_play_stage (RecessShelf *self, const Options *level)
{
  const Round *round = recess_shelf_peek_round (self);
  const char *id = campaign_get_stage_id (self->game, level_get_stage (level));
  const bool is_current =
    round != NULL && options_same_level (&round_get_start (round)->options, level);
  RecessUnfinished *earlier = NULL;

  if (is_current && standing_is_worth_keeping (round))
    return;

  /* Nobody wants back a try that they gave up for a later one. */
  if (!is_current && recess_store_get_stars (self->store, self->game, id) == STARS_NONE)
    earlier = pile_find_level (self->pile, level);

  if (earlier != NULL)
    recess_shelf_resume (self, earlier);
  else
    recess_shelf_deal (self, level);
}

void
recess_shelf_deal_daily (RecessShelf *self, Day day)
{
  RecessUnfinished *first_try;

  g_return_if_fail (RECESS_IS_SHELF (self));
  g_return_if_fail (day != 0 && self->game->week != NULL);

  if (aside_describe_round (get_round (self)).day == day && !recess_match_is_over (self->match)) {
    dealer_stop (self->dealer);
    return;
  }

  first_try = pile_find_daily (self->pile, day);
  if (first_try != NULL)
    recess_shelf_resume (self, first_try);
  else
    order_deal (self, (DealOrder){ level_get_default (self->game), day });
}

void
recess_shelf_restart (RecessShelf *self)
{
  const Round *round = get_round (self);
  const Rival rival = rival_of_round (round);
  Round *again = round_restart (round);

  /* A new deal of this stage would be the same board, so the two count alike. */
  if (round_get_origin (round) == ORIGIN_DEALT &&
      level_get_stage (&round_get_start (round)->options) > 0 &&
      self->game->campaign->has_fixed_boards)
    round_set_origin (again, ORIGIN_DEALT);

  if (rival.kind == RIVAL_PERSON)
    rival_enter (&rival, again, round_restart (round));
  else if (rival.kind != RIVAL_NONE)
    rival_enter (&rival, again, round_copy (round_get_rival (round)));

  begin (self, again);
}

void
recess_shelf_play_again (RecessShelf *self)
{
  const Options level = recess_shelf_get_level (self);
  const Rival rival = rival_of_round (get_round (self));

  if (rival.kind == RIVAL_REPLAY)
    recess_shelf_restart (self);
  else if (self->outcome != NULL && self->outcome->next_stage > 0)
    order_deal (self, (DealOrder){ campaign_get_stage_options (
                        self->game, self->outcome->next_stage, &level) });
  else
    order_deal (self, (DealOrder){ level, .rival = rival });
}

void
recess_shelf_race_best (RecessShelf *self, const Options *level)
{
  order_deal (self, (DealOrder){ *level, .rival = { RIVAL_BEST } });
}

void
recess_shelf_race_computer (RecessShelf *self, const Options *level, Pace pace)
{
  order_deal (self, (DealOrder){ *level, .rival = { RIVAL_COMPUTER, pace } });
}

void
recess_shelf_race_person (RecessShelf *self, const Options *level)
{
  order_deal (self, (DealOrder){ *level, .rival = { RIVAL_PERSON } });
}

void
recess_shelf_race_replay (RecessShelf *self, Round *replay)
{
  g_return_if_fail (RECESS_IS_SHELF (self));
  g_return_if_fail (round_get_game (replay) == self->game);

  round_seek (replay, round_get_length (replay));
  begin (self, dealer_rematch (&(Rival){ RIVAL_REPLAY }, replay, ORIGIN_FILE));
}

/* Unfinished games */

GListModel *
recess_shelf_get_unfinished (RecessShelf *self)
{
  g_return_val_if_fail (RECESS_IS_SHELF (self), NULL);

  read_save (self);
  return pile_get_model (self->pile);
}

guint
recess_shelf_count_unfinished (RecessShelf *self)
{
  g_return_val_if_fail (RECESS_IS_SHELF (self), 0);

  read_save (self);
  return pile_count (self->pile);
}

void
recess_shelf_resume (RecessShelf *self, RecessUnfinished *item)
{
  g_autoptr (GError) error = NULL;
  AsideGame aside;
  Round *round;

  g_return_if_fail (RECESS_IS_SHELF (self));
  g_return_if_fail (RECESS_IS_UNFINISHED (item));

  aside = *recess_unfinished_get_aside (item);
  round = pile_take (self->pile, item, &error);
  if (round == NULL) {
    notify (self, PROP_N_UNFINISHED);
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, error->message);
    return;
  }

  /* A backup or a second Recess can leave two states of one round. The copy becomes a round of its
   * own, which does not rank. */
  if (!g_str_equal (aside.name, aside_describe_round (round).name)) {
    round_renew_id (round);
    round_set_origin (round, ORIGIN_RESTART);
  }

  check_for_known_ending (self, round);
  replace_match (self, round, aside.name);
  recess_clock_resume (recess_match_get_clock (self->match));
}

void
recess_shelf_bring_back (RecessShelf *self)
{
  if (g_list_model_get_n_items (recess_shelf_get_unfinished (self)) > 0)
    recess_shelf_resume (self, pile_get_latest (self->pile));
}

void
recess_shelf_delete (RecessShelf *self, RecessUnfinished *item)
{
  g_return_if_fail (RECESS_IS_UNFINISHED (item));

  pile_delete (self->pile, item);
  notify (self, PROP_N_UNFINISHED);
}

void
recess_shelf_undo_delete (RecessShelf *self, RecessUnfinished *item)
{
  g_return_if_fail (RECESS_IS_UNFINISHED (item));

  pile_undo_delete (self->pile, item);
  notify (self, PROP_N_UNFINISHED);
}

/* A backup may hold the match in progress, played further. The match then goes on from there. */
static void
catch_up (RecessShelf *self)
{
  const Round *own = recess_shelf_peek_round (self);
  RecessUnfinished *item = own != NULL ? pile_find_sequel (self->pile, own) : NULL;
  AsideGame aside;
  Round *round;

  if (item == NULL || recess_match_is_over (recess_shelf_get_match (self)))
    return;

  aside = *recess_unfinished_get_aside (item);
  round = pile_take (self->pile, item, NULL);
  if (round != NULL) {
    check_for_known_ending (self, round);
    load_match (self, round, aside.name);
  }
}

static void
on_restored (RecessShelf *self)
{
  recess_writer_wait (recess_store_get_writer (self->store));
  pile_reload (self->pile);
  catch_up (self);
  notify (self, PROP_N_UNFINISHED);
}

RecessShelf *
recess_shelf_new (const Game *game, RecessStore *store, GSettings *settings, const TimeSource *time)
{
  RecessShelf *self = g_object_new (RECESS_TYPE_SHELF, NULL);

  self->game = game;
  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  self->time = time;
  self->saves = saves_new (recess_store_get_games (store), game, recess_store_get_writer (store));
  self->pile = pile_new (self->saves);
  self->dealer = dealer_new (store, time, on_dealt, self);

  g_signal_connect_object (store, "changed", G_CALLBACK (forget_statistics), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "restored", G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);

  return self;
}

static void
recess_shelf_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RecessShelf *self = RECESS_SHELF (object);

  switch (id) {
  case PROP_OUTCOME:
    g_value_set_pointer (value, self->outcome);
    break;
  case PROP_STATISTICS:
    g_value_set_pointer (value, (gpointer) recess_shelf_get_statistics (self));
    break;
  case PROP_N_UNFINISHED:
    g_value_set_uint (value, recess_shelf_count_unfinished (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
recess_shelf_finalize (GObject *object)
{
  RecessShelf *self = RECESS_SHELF (object);

  recess_settings_hold (self, false);
  dealer_free (self->dealer);
  cancellable_stop (&self->counting);
  g_clear_pointer (&self->statistics, statistics_free);
  g_clear_pointer (&self->outcome, outcome_free);
  g_clear_pointer (&self->autosave, autosave_free);
  g_clear_object (&self->match);
  round_free (self->saved);
  pile_free (self->pile);
  saves_free (self->saves);
  g_object_unref (self->settings);
  g_object_unref (self->store);

  G_OBJECT_CLASS (recess_shelf_parent_class)->finalize (object);
}

static void
recess_shelf_class_init (RecessShelfClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = recess_shelf_get_property;
  object_class->finalize = recess_shelf_finalize;

  properties[PROP_OUTCOME] = g_param_spec_pointer ("outcome", NULL, NULL, READ_ONLY);
  properties[PROP_STATISTICS] = g_param_spec_pointer ("statistics", NULL, NULL, READ_ONLY);
  properties[PROP_N_UNFINISHED] =
    g_param_spec_uint ("n-unfinished", NULL, NULL, 0, G_MAXUINT, 0, READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_PUT_ASIDE] = g_signal_new ("put-aside", RECESS_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", RECESS_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
recess_shelf_init (RecessShelf *self)
{
}
