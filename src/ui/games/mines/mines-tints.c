#include "ui/games/mines/mines-tints.h"

#include "games/mines/coach.h"

/* A guess is not painted as if it were certain. */
static MinesTint
get_tint (MinesReason reason, MarkRole role)
{
  const bool is_guess = reason == MINES_REASON_GUESS || reason == MINES_REASON_ESTIMATE ||
                        reason == MINES_REASON_RISKIER;

  switch (role) {
  case MARK_TARGET:
    return is_guess ? TINT_NONE : TINT_SAFE;
  case MARK_DANGER:
    return reason == MINES_REASON_NEEDLESS_GUESS ? TINT_NONE : TINT_MINE;
  case MARK_GOAL:
    return reason == MINES_REASON_LINK ? TINT_MARKED : TINT_NONE;
  case MARK_SHADE:
    return TINT_SHADED;
  case MARK_ROUTE:
    return TINT_SUPPOSED;
  default:
    return TINT_NONE;
  }
}

guint8 *
mines_tints_new (const MinesState *state, const Hint *hint)
{
  if (hint == NULL)
    return NULL;

  guint8 *tints = g_new0 (guint8, mines_count_squares (state));

  for (guint i = 0; i < hint->marks->len; i++) {
    const Mark mark = hint_get_mark (hint, i);
    const int index = cell_to_index (mark.cell, state->base.options.width);

    if (index < mines_count_squares (state) && tints[index] == TINT_NONE)
      tints[index] = get_tint (hint->reason, mark.role);
  }
  return tints;
}
