/* Plays another program's record of the mouse through our mouse rules, and makes a round of it. */
#pragma once

#include "core/round.h"
#include "games/mines/mouse.h"

#define PLAYBACK_CELL_SIZE 16

typedef struct MinesPlayback MinesPlayback;

/* In the order in which EVF and RMV number them. */
typedef enum {
  MOUSE_MOVE = 1,
  MOUSE_LEFT_DOWN,
  MOUSE_LEFT_UP,
  MOUSE_RIGHT_DOWN,
  MOUSE_RIGHT_UP,
  MOUSE_MIDDLE_DOWN,
  MOUSE_MIDDLE_UP,
  MOUSE_SHIFT_LEFT_DOWN,
} MouseAction;

/* In pixels from the board's top left, and in milliseconds from any moment. */
typedef struct {
  gint64 time;
  gint64 x;
  gint64 y;
} MousePlace;

/* Errors name no file. */
MinesPlayback *mines_playback_new (int width, int height, const bool *layout, int cell_size,
                                   GError **error);
void mines_playback_free (MinesPlayback *playback);

/* They may be changed at any time. */
MinesHabits *mines_playback_get_habits (MinesPlayback *playback);

/* @name may be any bytes, and ends at @length or at a zero. */
void mines_playback_set_player (MinesPlayback *playback, const char *name, gsize length);
void mines_playback_mark_assisted (MinesPlayback *playback);

/* Each does nothing once the game is over. */
void mines_playback_act (MinesPlayback *playback, MouseAction action, MousePlace place);
void mines_playback_place_flag (MinesPlayback *playback, Cell cell);

/* The TrailButtons that are down. */
guint mines_playback_get_buttons (const MinesPlayback *playback);
Status mines_playback_get_status (const MinesPlayback *playback);
bool mines_playback_check_ending (const MinesPlayback *playback, Status stated, GError **error);

/* Whether the game has ended, or has passed the limit of clicks. */
bool mines_playback_is_over (const MinesPlayback *playback);

/* For a file with only samples of the path, which says how long it was, or that has none. */
void mines_playback_set_travel (MinesPlayback *playback, double cells);
void mines_playback_forget_path (MinesPlayback *playback);

/* Adds the round to @rounds. */
bool mines_playback_finish (MinesPlayback *playback, GPtrArray *rounds, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinesPlayback, mines_playback_free)
