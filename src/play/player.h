/* Whoever gives a seat its moves: a person, the computer or a recording. */
#pragma once

#include "core/round.h"

#include <glib-object.h>

G_BEGIN_DECLS

#define RECESS_TYPE_PLAYER (recess_player_get_type ())

/* Signals, for its court:
 *   moved (const Move *)  it plays this now
 *   ready ()              it has made up its mind about its next move or turn */
G_DECLARE_DERIVABLE_TYPE (RecessPlayer, recess_player, RECESS, PLAYER, GObject)

/* All are optional. */
struct _RecessPlayerClass {
  GObjectClass parent_class;

  /* The round is another, or its state has jumped. */
  void (*reset) (RecessPlayer *self);
  void (*follow) (RecessPlayer *self, const Move *move, bool accepted);

  /* The move that it will make by itself, and when. @since is when the last one was made. */
  bool (*get_next_step) (RecessPlayer *self, gint64 since, Step *step);

  /* Whether the beat must wait for it. */
  bool (*is_deciding) (RecessPlayer *self);

  /* The way in which its seat goes on this beat. */
  Direction (*take_turn) (RecessPlayer *self, Direction heading);
};

/* @round must last until the player is seated elsewhere. NULL takes it off its seat. */
void recess_player_sit (RecessPlayer *self, const Round *round, int seat);
const Round *recess_player_get_round (RecessPlayer *self);
int recess_player_get_seat (RecessPlayer *self);

void recess_player_follow (RecessPlayer *self, const Move *move, bool accepted);
bool recess_player_get_next_step (RecessPlayer *self, gint64 since, Step *step);
bool recess_player_is_deciding (RecessPlayer *self);
Direction recess_player_take_turn (RecessPlayer *self, Direction heading);

/* For subclasses. */
void recess_player_emit_moved (RecessPlayer *self, const Move *move);
void recess_player_emit_ready (RecessPlayer *self);

G_END_DECLS
