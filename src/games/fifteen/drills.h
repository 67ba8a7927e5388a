/* Positions to practise on: dealt for a topic, or taken from a game. */
#pragma once

#include "games/fifteen/course.h"
#include "games/fifteen/method.h"

/* What a drill asks for, counted along the tiles of its method. It is the drill's memo. */
typedef struct {
  FifteenOrder order;
  int n_kept;   /* these are home, and must not move */
  int n_wanted; /* these must all come home */
  int par;      /* the moves that the method takes; 0 where any number will do */
} FifteenTask;

static inline const FifteenTask *
fifteen_get_task (const Drill *drill)
{
  return g_bytes_get_data (drill->memo, NULL);
}

FifteenMethod *fifteen_drill_create_method (const Drill *drill);

Drill *fifteen_drill_deal (int topic, guint64 seed, const Work *work);
Drill *fifteen_drill_pose (Round *round, int topic, const Work *work);
