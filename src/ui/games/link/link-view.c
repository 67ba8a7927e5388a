/* What each cell looks like, and what lies over the cells. */
#include "ui/games/link/link-art.h"
#include "ui/games/link/link-board-private.h"
#include "ui/games/link/link-guides.h"
#include "ui/games/link/link-route.h"

static LinkTileStyle
get_style (RecessLinkBoard *self, Cell cell, int face)
{
  RecessBoard *board = RECESS_BOARD (self);

  if (cell_equal (cell, self->selected))
    return LINK_TILE_SELECTED;
  if (self->lit_face != LINK_EMPTY)
    return face == self->lit_face ? LINK_TILE_LIT : LINK_TILE_DIMMED;
  if (face == link_get_face_at (board, self->selected) &&
      g_settings_get_boolean (recess_board_get_settings (board), LINK_KEY_LIGHT_TWINS))
    return LINK_TILE_LIT;
  return cell_equal (cell, self->hovered) ? LINK_TILE_HOVERED : LINK_TILE_PLAIN;
}

/* The deal's pictures come back in a wave, so that a win does not leave a blank page. */
static RecessLook
get_cleared_look (RecessLinkBoard *self, Cell cell)
{
  RecessBoard *board = RECESS_BOARD (self);
  const Round *round = recess_controller_get_round (recess_board_get_controller (board));
  const LinkBoard *deal = &link_state (round_get_start (round))->board;
  const double wave = recess_board_get_progress (board, self->won_at, LINK_WIN_TIME);
  const bool is_reached = wave * (deal->width + deal->height) > cell.x + cell.y + 1;

  return link_art_get_look (is_reached ? link_board_get (deal, cell) : LINK_EMPTY,
                            LINK_TILE_CLEARED);
}

static RecessLook
get_look (RecessBoard *board, Cell cell)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);
  int content = link_board_get (link_board_of (board), cell);

  if (content == LINK_EMPTY && recess_board_get_state (board)->status == STATUS_WON)
    return get_cleared_look (self, cell);
  if (!link_is_face (content))
    return link_art_get_look (content, LINK_TILE_PLAIN);
  if (link_effects_is_gliding (self->effects, cell))
    return link_art_get_look (LINK_EMPTY, LINK_TILE_PLAIN);
  return link_art_get_look (content, get_style (self, cell, content));
}

static void
draw_look (RecessBoard *board, cairo_t *cr, RecessLook look, int size)
{
  link_art_draw (cr, look, size, recess_board_get_palette (board));
}

static void
snapshot_hint (RecessBoard *board, GtkSnapshot *snapshot, const Hint *hint)
{
  LinkPath path = link_route_from_hint (hint);
  MarkRole role = hint->marks->len > 0 ? hint_get_mark (hint, 0).role : MARK_ROUTE;
  LinkRouteStyle style = role == MARK_TARGET ? LINK_ROUTE_OFFERED : LINK_ROUTE_MADE;

  link_route_snapshot (board, snapshot, &path, role == MARK_DANGER ? LINK_ROUTE_FATAL : style, 1);
}

static void
snapshot_over (RecessBoard *board, GtkSnapshot *snapshot)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);
  const Hint *hint = recess_board_get_hint (board);

  link_effects_snapshot (self->effects, snapshot, self->selected);
  if (hint != NULL)
    snapshot_hint (board, snapshot, hint);

  if (self->refusal.is_shown && self->refusal.path.n_corners > 0) {
    link_route_snapshot (board, snapshot, &self->refusal.path, LINK_ROUTE_REFUSED, 1);
  } else if (self->refusal.is_shown) {
    link_route_snapshot_cross (board, snapshot, self->refusal.pair.first);
    link_route_snapshot_cross (board, snapshot, self->refusal.pair.second);
  }
}

/* On its side, a board's tiles would no longer fall down. */
static bool
can_turn (RecessBoard *board)
{
  return link_board_of (board)->shift == LINK_SHIFT_NONE;
}

void
link_view_class_init (RecessBoardClass *klass)
{
  klass->get_look = get_look;
  klass->draw_look = draw_look;
  klass->snapshot_under = link_guides_snapshot;
  klass->snapshot_over = snapshot_over;
  klass->can_turn = can_turn;
}
