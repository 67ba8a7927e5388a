/* The dealer's own trial play of a layout, with single numbers and pairs.
 *
 * Game codes depend on everything in this folder, so it shares nothing with the hint solver, and
 * what it proves must never change. Even the numbering of spots is part of that, since mines are
 * moved to random ones. A spot is an index into the board with a border around it. */
#pragma once

#include "core/grid.h"

#include <glib.h>

typedef enum {
  TRIAL_BORDER,
  TRIAL_UNKNOWN,
  TRIAL_MINE, /* proved */
  TRIAL_OPEN,
} TrialKind;

typedef struct {
  bool mine;
  guint8 number;
  guint8 kind;
  guint8 unknown; /* a bit for each unknown neighbor, in the order of MinesTrial.around */
  guint8 need;    /* how many of those are mines */
  bool waits[2];  /* to be looked at alone, and in pairs */
} TrialSpot;

typedef struct {
  int width;
  int height;
  int n_spots;
  int around[8];       /* what to add to a spot for each of its neighbors */
  int nearby[24];      /* and for each spot that may share a neighbor with it */
  guint8 overlaps[24]; /* the neighbors that it shares with each of those */
  TrialSpot *spots;
  int start;
  int n_mines;

  int n_unknown;
  int mines_left; /* among the unknown spots */
  int n_pairs;    /* how often single numbers were not enough */
  int *learnt;    /* the spots that are no longer unknown, in the order of play */
  int n_learnt;
  int *waiting[2];
  int n_waiting[2];
} MinesTrial;

/* @layout is one bool a square, by row. Nothing can be played before the first restart. */
MinesTrial *mines_trial_new (int width, int height, const bool *layout, Cell start);
void mines_trial_free (MinesTrial *trial);
void mines_trial_get_layout (const MinesTrial *trial, bool *layout);

/* Covers the board again, and opens its start. */
void mines_trial_restart (MinesTrial *trial);

/* Plays on until nothing more is proved. True when the unknown spots are all mines or, if @pairs
 * may be used, all safe. */
bool mines_trial_play (MinesTrial *trial, bool pairs);

/* Takes an unknown spot as proved to be what it is. */
void mines_trial_learn (MinesTrial *trial, int spot);

/* Lays or lifts a mine; do one of each, to keep the count. What play has already proved is not
 * checked again. */
void mines_trial_set_mine (MinesTrial *trial, int spot, bool mine);

bool mines_trial_touches (const MinesTrial *trial, int spot, TrialKind kind);
bool mines_trial_are_near (const MinesTrial *trial, int a, int b);

/* A clue is a number that still has unknown neighbors. */
static inline bool
trial_spot_is_clue (const TrialSpot *spot)
{
  return spot->kind == TRIAL_OPEN && spot->unknown != 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinesTrial, mines_trial_free)
