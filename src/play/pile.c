#include "play/pile.h"

#include "store/records.h"

#include <string.h>

struct Pile {
  Saves *saves;
  GListStore *items;  /* NULL until the files have been looked at */
  GPtrArray *deleted; /* the items that can be put back */
  char *current;
  int count; /* of the files, until then; or -1 */
};

static void
release (gpointer item)
{
  recess_unfinished_detach (item);
  g_object_unref (item);
}

Pile *
pile_new (Saves *saves)
{
  Pile *pile = g_new0 (Pile, 1);

  pile->saves = saves;
  pile->deleted = g_ptr_array_new_with_free_func (release);
  pile->count = -1;
  return pile;
}

static guint
get_length (const Pile *pile)
{
  return pile->items != NULL ? g_list_model_get_n_items (G_LIST_MODEL (pile->items)) : 0;
}

/* The list keeps it alive. */
static RecessUnfinished *
get_item (const Pile *pile, guint position)
{
  g_autoptr (RecessUnfinished) item = g_list_model_get_item (G_LIST_MODEL (pile->items), position);

  return item;
}

static const AsideGame *
get_aside (const Pile *pile, guint position)
{
  return recess_unfinished_get_aside (get_item (pile, position));
}

static void
remove_at (Pile *pile, guint position)
{
  recess_unfinished_detach (get_item (pile, position));
  g_list_store_remove (pile->items, position);
}

void
pile_free (Pile *pile)
{
  for (guint i = 0; i < get_length (pile); i++)
    recess_unfinished_detach (get_item (pile, i));

  g_clear_object (&pile->items);
  g_ptr_array_unref (pile->deleted);
  g_free (pile->current);
  g_free (pile);
}

static int
compare_asides (gconstpointer a, gconstpointer b)
{
  const AsideGame *one = a;
  const AsideGame *other = b;

  if (one->left != other->left)
    return one->left > other->left ? -1 : 1;

  return strcmp (one->name, other->name);
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer unused)
{
  return compare_asides (recess_unfinished_get_aside ((gpointer) a),
                         recess_unfinished_get_aside ((gpointer) b));
}

static void
read_files (Pile *pile)
{
  g_autoptr (GArray) asides = saves_list_aside (pile->saves);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  g_array_sort (asides, compare_asides);
  for (guint i = 0; i < asides->len; i++) {
    const AsideGame *aside = &g_array_index (asides, AsideGame, i);

    if (g_strcmp0 (aside->name, pile->current) != 0)
      g_ptr_array_add (items, recess_unfinished_new (pile->saves, aside));
  }

  for (guint i = 0; i < get_length (pile); i++)
    recess_unfinished_detach (get_item (pile, i));
  g_list_store_splice (pile->items, 0, get_length (pile), items->pdata, items->len);
}

GListModel *
pile_get_model (Pile *pile)
{
  if (pile->items == NULL) {
    pile->items = g_list_store_new (RECESS_TYPE_UNFINISHED);
    read_files (pile);
  }

  return G_LIST_MODEL (pile->items);
}

void
pile_reload (Pile *pile)
{
  pile->count = -1;
  if (pile->items != NULL)
    read_files (pile);
}

guint
pile_count (Pile *pile)
{
  if (pile->items != NULL)
    return get_length (pile);

  if (pile->count < 0)
    pile->count = (int) saves_count_aside (pile->saves, pile->current);

  return (guint) pile->count;
}

static void
unlist (Pile *pile, const char *name)
{
  for (guint i = get_length (pile); i > 0; i--) {
    if (strcmp (get_aside (pile, i - 1)->name, name) == 0)
      remove_at (pile, i - 1);
  }
}

void
pile_set_current (Pile *pile, const Round *round)
{
  g_free (pile->current);
  pile->current = result_id_for_round (round);
  pile->count = -1;
  unlist (pile, pile->current);
}

static void
drop_short_games (Pile *pile)
{
  for (guint i = get_length (pile); i > PILE_LENGTH; i--) {
    const AsideGame *aside = get_aside (pile, i - 1);

    if (aside->clock < PILE_SHORT_GAME && aside->day == 0 && aside->is_readable) {
      saves_drop (pile->saves, aside->name);
      remove_at (pile, i - 1);
    }
  }
}

void
pile_add (Pile *pile, Round *round, gint64 now)
{
  const gint64 latest = pile_get_latest (pile) != NULL ? get_aside (pile, 0)->left : 0;
  g_autoptr (RecessUnfinished) item = NULL;
  g_autofree char *left = NULL;
  AsideGame aside;

  /* A daily deal that was only looked at is kept, but it is not the one to bring back. */
  if (latest > 0 && !standing_has_own_moves (round) && round_get_origin (round) == ORIGIN_DAILY)
    now = MIN (now, latest - 1);
  else
    now = MAX (now, latest + 1);

  left = g_strdup_printf ("%" G_GINT64_FORMAT, now);
  round_set_extra (round, EXTRA_LEFT, left);
  aside = aside_describe_round (round);
  saves_put_aside (pile->saves, aside.name, round);

  item = recess_unfinished_new (pile->saves, &aside);
  unlist (pile, aside.name);
  g_list_store_insert_sorted (pile->items, item, compare_items, NULL);
  drop_short_games (pile);
}

RecessUnfinished *
pile_get_latest (Pile *pile)
{
  return g_list_model_get_n_items (pile_get_model (pile)) > 0 ? get_item (pile, 0) : NULL;
}

RecessUnfinished *
pile_find_daily (Pile *pile, Day day)
{
  for (guint i = 0; i < g_list_model_get_n_items (pile_get_model (pile)); i++) {
    if (get_aside (pile, i)->day == day)
      return get_item (pile, i);
  }

  return NULL;
}

RecessUnfinished *
pile_find_level (Pile *pile, const Options *level)
{
  const GQuark wanted = aside_get_level (level);

  for (guint i = 0; i < g_list_model_get_n_items (pile_get_model (pile)); i++) {
    const AsideGame *aside = get_aside (pile, i);

    if (aside->level == wanted && aside->day == 0 && aside->is_readable)
      return get_item (pile, i);
  }

  return NULL;
}

/* The times must agree too, or the moves could have been played again faster. */
static bool
goes_on_from (const Round *later, const Round *round)
{
  if (!round_continues (later, round) || round_get_cursor (later) < round_get_cursor (round) ||
      round_get_origin (later) != round_get_origin (round))
    return false;

  for (int i = 0; i < round_get_cursor (round); i++) {
    if (round_get_step (round, i).time != round_get_step (later, i).time)
      return false;
  }
  return true;
}

RecessUnfinished *
pile_find_sequel (Pile *pile, const Round *round)
{
  const AsideGame own = aside_describe_round (round);

  for (guint i = 0; i < g_list_model_get_n_items (pile_get_model (pile)); i++) {
    const AsideGame *aside = get_aside (pile, i);
    g_autoptr (Round) later = aside->clock > own.clock && g_str_has_prefix (aside->name, own.name)
                                ? saves_read_aside (pile->saves, aside->name, NULL)
                                : NULL;

    if (later != NULL && goes_on_from (later, round))
      return get_item (pile, i);
  }

  return NULL;
}

Round *
pile_take (Pile *pile, RecessUnfinished *item, GError **error)
{
  const AsideGame aside = *recess_unfinished_get_aside (item);
  g_autoptr (GError) failure = NULL;
  Round *round = saves_read_aside (pile->saves, aside.name, &failure);

  if (round != NULL)
    round_set_extra (round, EXTRA_LEFT, NULL);
  if (round != NULL || records_error_is_damage (failure) ||
      g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    unlist (pile, aside.name);
  if (round == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  return round;
}

void
pile_delete (Pile *pile, RecessUnfinished *item)
{
  guint position;

  if (!g_list_store_find (pile->items, item, &position))
    return;

  g_ptr_array_add (pile->deleted, g_object_ref (item));
  saves_delete (pile->saves, recess_unfinished_get_aside (item)->name);
  g_list_store_remove (pile->items, position);
}

void
pile_undo_delete (Pile *pile, RecessUnfinished *item)
{
  guint index;

  if (!g_ptr_array_find (pile->deleted, item, &index))
    return;

  saves_undo_delete (pile->saves, recess_unfinished_get_aside (item)->name);
  unlist (pile, recess_unfinished_get_aside (item)->name);
  g_list_store_insert_sorted (pile->items, item, compare_items, NULL);
  g_object_unref (g_ptr_array_steal_index (pile->deleted, index));
}

void
pile_mark_rehearsed (Pile *pile, const Round *copy)
{
  const Options *options = &round_get_start (copy)->options;

  for (guint i = 0; options->generator != 0 && i < g_list_model_get_n_items (pile_get_model (pile));
       i++) {
    const AsideGame *aside = get_aside (pile, i);
    g_autoptr (Round) original =
      aside->seed == options->seed ? saves_read_aside (pile->saves, aside->name, NULL) : NULL;

    if (original != NULL && round_is_ranked (original) && !round_is_assisted (original)) {
      round_mark_assisted (original);
      saves_put_aside (pile->saves, aside->name, g_steal_pointer (&original));
    }
  }
}
