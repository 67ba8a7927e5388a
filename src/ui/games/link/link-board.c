/* The widget's life: its actions, and how it follows the round. */
#include "games/link/words.h"
#include "ui/games/link/link-board-private.h"
#include "ui/games/link/link-route.h"
#include "ui/sound.h"

G_DEFINE_FINAL_TYPE (RecessLinkBoard, recess_link_board, RECESS_TYPE_BOARD)

int
link_get_face_at (RecessBoard *board, Cell cell)
{
  const LinkBoard *tiles = link_board_of (board);

  return cell_is_inside (cell, tiles->width, tiles->height) && link_board_has_tile (tiles, cell)
           ? link_board_get (tiles, cell)
           : LINK_EMPTY;
}

void
link_forget_picks (RecessLinkBoard *self)
{
  self->selected = CELL_NONE;
  self->lit_face = LINK_EMPTY;
  self->refusal.is_shown = false;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
recess_link_board_reset (RecessBoard *board)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);

  link_forget_picks (self);
  g_clear_pointer (&self->refusal.reason, g_free);
  link_effects_reset (self->effects);
}

static void
show_refusal (RecessLinkBoard *self, const RecessMoved *moved)
{
  self->refusal = (Refusal){
    .is_shown = true,
    .pair = { moved->move->cells[0], moved->move->cells[1] },
    .path = link_route_from_events (moved->events),
    .reason = link_words_explain_refusal (moved->events),
  };
  recess_sound_play (RECESS_SOUND_REFUSE);

  /* A notice is spoken only when it changes, and the same reason may come twice. */
  link_chrome_update_notice (RECESS_BOARD (self), NULL);
  link_chrome_update_notice (RECESS_BOARD (self), self->refusal.reason);
}

static void
recess_link_board_moved (RecessBoard *board, const RecessMoved *moved)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (board);

  if (!moved->accepted && moved->events->len == 0)
    return;

  link_forget_picks (self);
  g_clear_pointer (&self->refusal.reason, g_free);
  if (!moved->accepted) {
    show_refusal (self, moved);
    return;
  }

  link_effects_start (self->effects, moved->events);
  if (recess_board_get_state (board)->status == STATUS_WON)
    self->won_at = recess_board_animate (board, LINK_WIN_TIME);
  if (moved->move->kind == LINK_MOVE_PAIR && recess_board_is_live (board))
    recess_sound_play (RECESS_SOUND_GAIN);
}

static void
recess_link_board_changed (RecessBoard *board)
{
  const GameState *state = recess_board_get_state (board);

  recess_board_enable_action (board, "shuffle",
                              state->status == STATUS_PLAYING && link_can_shuffle (state));
  link_chrome_update_notice (board, RECESS_LINK_BOARD (board)->refusal.reason);
}

static void
on_shuffle (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  recess_controller_resume (recess_board_get_controller (board));
  recess_board_play (board, move_plain (LINK_MOVE_SHUFFLE));
}

static void
on_count_pairs (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  g_autofree char *words =
    link_words_count_open_pairs (link_state (recess_board_get_state (board))->n_open_pairs);

  recess_board_toast (board, words);
}

static void
recess_link_board_constructed (GObject *object)
{
  static const GActionEntry entries[] = {
    { "shuffle", on_shuffle },
    { "count-pairs", on_count_pairs },
  };
  RecessBoard *board = RECESS_BOARD (object);
  g_autoptr (GAction) show_pairs = NULL;

  G_OBJECT_CLASS (recess_link_board_parent_class)->constructed (object);

  g_action_map_add_action_entries (recess_board_get_actions (board), entries,
                                   G_N_ELEMENTS (entries), board);
  show_pairs =
    g_settings_create_action (recess_board_get_settings (board), LINK_KEY_SHOW_OPEN_PAIRS);
  g_action_map_add_action (recess_board_get_actions (board), show_pairs);
}

static void
recess_link_board_finalize (GObject *object)
{
  RecessLinkBoard *self = RECESS_LINK_BOARD (object);

  link_effects_free (self->effects);
  g_free (self->refusal.reason);
  G_OBJECT_CLASS (recess_link_board_parent_class)->finalize (object);
}

static void
recess_link_board_class_init (RecessLinkBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RecessBoardClass *board_class = RECESS_BOARD_CLASS (klass);

  object_class->constructed = recess_link_board_constructed;
  object_class->finalize = recess_link_board_finalize;

  board_class->margin = LINK_BOARD_MARGIN;
  board_class->min_cell_size = 24;
  board_class->max_cell_size = 112;

  board_class->reset = recess_link_board_reset;
  board_class->moved = recess_link_board_moved;
  board_class->changed = recess_link_board_changed;

  link_view_class_init (board_class);
  link_input_class_init (board_class);
  link_chrome_class_init (board_class);
  link_help_class_init (board_class);
}

static void
recess_link_board_init (RecessLinkBoard *self)
{
  self->effects = link_effects_new (RECESS_BOARD (self));
  self->selected = CELL_NONE;
  self->hovered = CELL_NONE;
}
