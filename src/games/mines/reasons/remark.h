/* The pages of an explanation. Each is a Hint, whose marks are what its sentences point at:
 *
 *   MARK_EVIDENCE        a circled number      MARK_TARGET  marked, and safe
 *   MARK_OTHER_EVIDENCE  the boxed number      MARK_DANGER  marked, and a mine
 *   MARK_SHADE           the shaded squares    MARK_GOAL    marked, halfway through a chain
 *
 * Within a supposition, shaded squares would be safe, and those with MARK_ROUTE would be mines. */
#pragma once

#include "games/mines/coach.h"
#include "games/mines/reasons/bounds.h"

typedef struct {
  int number;
  int need; /* beyond the mines that are known */
} MinesClueFacts;

/* What the sentences of one step of a proof need. A page keeps it as its memo. */
typedef struct {
  MinesReason reason;
  MinesPattern pattern;
  MinesClueFacts circled;
  MinesClueFacts boxed;
  int n_safe;
  int n_mines;
  int mines_left;

  /* For a link of a chain. */
  MinesLinkKind link;
  MinesBound shaded;
  MinesBound marked;
  int share;
} MinesRemark;

/* Each makes the pages of one step, which @logic has not yet applied. The last one marks what the
 * step proves. */
Hint *mines_remark_on_deduction (const MinesLogic *logic, const MinesDeduction *deduction);
Hint *mines_remark_on_chain (const MinesLogic *logic, const GArray *chain);
Hint *mines_remark_on_supposition (const MinesLogic *logic, int goal, bool is_mine,
                                   const GArray *steps, bool has_too_many);
Hint *mines_remark_on_spending (const MinesLogic *logic, const GArray *clues);

/* For a step that has no short account. @clues prove the unknown @goal, with the mine count if
 * they are NULL. */
Hint *mines_remark_on_tangle (const MinesLogic *logic, const GArray *clues, int goal, bool is_mine);

/* A page that says only where to look for the step that begins with @first. */
Hint *mines_remark_where (const Hint *first);

/* NULL for a hint that is no step of a proof. */
const MinesRemark *mines_remark_get (const Hint *page);

Hint *mines_pages_get_last (Hint *pages);

/* The hardest topic on any page. */
MinesTopic mines_pages_get_topic (const Hint *pages);

/* Circles on @hint each number that any page speaks of. */
void mines_pages_circle_numbers (const Hint *pages, Hint *hint);
bool mines_page_has_mark (const Hint *page, Cell cell, MarkRole role);
