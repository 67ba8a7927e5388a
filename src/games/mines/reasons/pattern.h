/* The names that players give to what two numbers prove. */
#pragma once

#include "games/mines/deduce.h"
#include "games/mines/reasons/topic.h"

typedef struct {
  MinesTopic topic; /* the one that teaches it */
  MinesTopic shape; /* the same, or for a reduction, the pattern that it reduces to */
  bool is_named;    /* otherwise it only resembles that pattern */
} MinesPattern;

/* @deduction is of two numbers, and not yet applied. */
MinesPattern mines_pattern_of_pair (const MinesLogic *logic, const MinesDeduction *deduction);
