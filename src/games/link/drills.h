/* Finds small positions that cannot be played without one topic of the course. */
#pragma once

#include "core/game.h"
#include "games/link/board.h"

typedef enum {
  LINK_TOPIC_ONE_TURN,
  LINK_TOPIC_TWO_TURNS,
  LINK_TOPIC_OUTSIDE,
  LINK_TOPIC_FOUR,
  LINK_TOPIC_SHIFT,
  LINK_N_TOPICS,
} LinkTopic;

/* The first three are about seeing a pair at all, and the others about which one to take. */
static inline bool
link_topic_is_about_routes (LinkTopic topic)
{
  return topic <= LINK_TOPIC_OUTSIDE;
}

/* A board that can be cleared. False only when cancelled. */
bool link_drills_find (LinkTopic topic, guint64 seed, const Work *work, LinkBoard *board);

/* Whether taking @pair is proved, within @budget, to lose the board. */
bool link_pair_is_fatal (const LinkBoard *board, LinkPair pair, gint64 budget, const Work *work);
