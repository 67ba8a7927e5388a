/* The keyboard cursor, and the focus that goes with it. */
#include "ui/board/board-private.h"

static BoardCursor *
get_cursor (RecessBoard *self)
{
  return &board_get_private (self)->cursor;
}

static void
place (RecessBoard *self, Cell cell)
{
  BoardCursor *cursor = get_cursor (self);

  cursor->cell = cell;
  board_accessible_place (self);
  board_accessible_queue (self);
  if (cursor->is_shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

Cell
recess_board_get_cursor (RecessBoard *self)
{
  return get_cursor (self)->cell;
}

void
recess_board_set_cursor (RecessBoard *self, Cell cell)
{
  RecessBoardPrivate *priv = board_get_private (self);

  if (!board_has_cell (self, cell))
    return;

  if (!RECESS_BOARD_GET_CLASS (self)->hides_cursor && !cell_equal (cell, priv->cursor.cell))
    priv->voice.cursor_is_due = true;
  place (self, cell);

  /* Scrolling under a button that is down would send its release to another cell. */
  if (priv->mouse.sent == 0)
    board_view_reveal (self, cell);
}

void
board_cursor_show (RecessBoard *self, bool shown)
{
  BoardCursor *cursor = get_cursor (self);

  if (cursor->is_shown != shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  cursor->is_shown = shown;
}

void
board_cursor_go_to (RecessBoard *self, Cell cell)
{
  board_cursor_show (self, true);
  recess_board_set_cursor (self, cell);
  board_get_private (self)->voice.cursor_is_due = true;
  board_accessible_flush (self);
}

void
board_cursor_follow_pointer (RecessBoard *self, Cell cell)
{
  board_cursor_show (self, false);
  if (board_takes_moves (self) && board_has_cell (self, cell) &&
      !RECESS_BOARD_GET_CLASS (self)->hides_cursor)
    place (self, cell);
  if (!board_cursor_has_focus (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
board_cursor_keep_inside (RecessBoard *self)
{
  const Options *options = &recess_board_get_state (self)->options;
  Cell *cell = &get_cursor (self)->cell;

  *cell = (Cell){ MIN (cell->x, options->width - 1), MIN (cell->y, options->height - 1) };
}

bool
board_cursor_has_focus (RecessBoard *self)
{
  const BoardVoice *voice = &board_get_private (self)->voice;
  GtkWidget *cell = voice->cells[voice->current];

  return cell != NULL && gtk_widget_is_focus (cell);
}

gboolean
board_cursor_grab_focus (GtkWidget *widget)
{
  const BoardVoice *voice = &board_get_private (RECESS_BOARD (widget))->voice;
  GtkWidget *cell = voice->cells[voice->current];

  return cell != NULL && gtk_widget_grab_focus (cell);
}

/* The whole board is one stop for Tab. */
gboolean
board_cursor_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RecessBoard *self = RECESS_BOARD (widget);
  GtkRoot *root = gtk_widget_get_root (widget);

  if (board_cursor_has_focus (self))
    return FALSE;

  /* A window that opens gives its first widget the focus in the same way, with no key pressed. */
  if (root != NULL && gtk_root_get_focus (root) != NULL)
    board_cursor_show (self, true);
  return board_cursor_grab_focus (widget);
}

static void
on_focus_changed (RecessBoard *self)
{
  /* Wipes the last announcement, which would otherwise be spoken again on the way back. */
  if (!board_cursor_has_focus (self)) {
    board_get_private (self)->voice.cursor_is_due = true;
    board_accessible_queue (self);
  }
  if (get_cursor (self)->is_shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
board_cursor_attach (RecessBoard *self)
{
  board_listen (self, gtk_event_controller_focus_new (), "notify::contains-focus",
                G_CALLBACK (on_focus_changed));
}
