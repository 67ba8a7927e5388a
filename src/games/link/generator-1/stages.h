/* The stages of the Journey. Codes and records name a stage only by its number, so a released
 * one never changes, and new ones go at the end. Their names are in journey.c. */
#pragma once

#include "games/link/generator-1/deal.h"

#define LINK_N_STAGES 36

typedef struct {
  LinkShift shift;
  LinkDifficulty difficulty;
  int n_faces;
  int seconds;
  int n_hints;
  int n_shuffles;
  const char *rows; /* as link_layout_from_rows() reads them */
} LinkStage;

extern const LinkStage link_stages[LINK_N_STAGES];
