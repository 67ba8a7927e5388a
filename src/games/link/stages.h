/* The stages of the Journey, which are written in stages.txt. */
#pragma once

#include "core/options.h"
#include "games/link/deal.h"

typedef struct {
  LinkBoard layout;
  int n_faces;
  LinkDifficulty difficulty;
  int seconds;
  int n_hints;
  int n_shuffles;
} LinkStage;

/* Free play, and then every stage. */
const Choice *link_stages_list (void);

/* Counted from 1. */
const LinkStage *link_stages_get (int number);
