#include "games/mines/reasons/remark.h"

static void
copy_marks (const Hint *page, MarkRole role, Hint *hint)
{
  for (guint i = 0; i < page->marks->len; i++)
    if (hint_get_mark (page, i).role == role)
      hint_add_mark (hint, hint_get_mark (page, i).cell, role);
}

static Hint *
page_new (const MinesRemark *remark)
{
  Hint *page = hint_new (remark->reason);

  page->memo = g_bytes_new (remark, sizeof *remark);
  return page;
}

const MinesRemark *
mines_remark_get (const Hint *page)
{
  if (page->memo == NULL || page->reason == MINES_REASON_KNOWN_SAFE)
    return NULL;
  return g_bytes_get_data (page->memo, NULL);
}

static MinesClueFacts
read_clue (const MinesLogic *logic, int spot)
{
  return (MinesClueFacts){ logic->spots[spot].number, logic->spots[spot].need };
}

static void
mark_spots (Hint *page, const MinesLogic *logic, const int *spots, int n_spots, MarkRole role)
{
  for (int i = 0; i < n_spots; i++)
    hint_add_mark (page, mines_logic_cell (logic, spots[i]), role);
}

Hint *
mines_remark_on_deduction (const MinesLogic *logic, const MinesDeduction *deduction)
{
  const int *numbers = deduction->numbers;
  const bool finds_safe = deduction->n_safe > 0;
  MinesRemark remark = {
    .reason = finds_safe ? MINES_REASON_SINGLE_SAFE : MINES_REASON_SINGLE_MINES,
    .pattern.topic = finds_safe ? MINES_TOPIC_SAFE : MINES_TOPIC_MINES,
    .circled = read_clue (logic, numbers[0]),
    .n_safe = deduction->n_safe,
    .n_mines = deduction->n_mines,
  };
  int shared[8];
  Hint *page;

  if (deduction->n_numbers == 2) {
    remark.reason = finds_safe ? MINES_REASON_PAIR_SAFE : MINES_REASON_PAIR_MINES;
    remark.pattern = mines_pattern_of_pair (logic, deduction);
    remark.boxed = read_clue (logic, numbers[1]);
  }

  page = page_new (&remark);
  mark_spots (page, logic, deduction->safe, deduction->n_safe, MARK_TARGET);
  mark_spots (page, logic, deduction->mines, deduction->n_mines, MARK_DANGER);
  mark_spots (page, logic, &numbers[0], 1, MARK_EVIDENCE);
  if (deduction->n_numbers == 2) {
    mark_spots (page, logic, &numbers[1], 1, MARK_OTHER_EVIDENCE);
    mark_spots (page, logic, shared,
                mines_logic_list_shared (logic, numbers[0], numbers[1], shared), MARK_SHADE);
  }
  return page;
}

static Hint *
remark_on_link (const MinesLogic *logic, const MinesLink *link, const MinesLink *before,
                MinesPattern pattern, bool is_last)
{
  MinesRemark remark = { .reason = MINES_REASON_LINK,
                         .pattern = pattern,
                         .link = link->kind,
                         .marked = link->bound,
                         .share = link->share };
  MarkRole role = MARK_GOAL;
  Hint *page;

  if (link->clue >= 0)
    remark.circled = read_clue (logic, link->clue);
  if (before != NULL)
    remark.shaded = before->bound;
  if (is_last) {
    role = link->bound.is_upper ? MARK_TARGET : MARK_DANGER;
    *(link->bound.is_upper ? &remark.n_safe : &remark.n_mines) = link->size;
  }

  page = page_new (&remark);
  mark_spots (page, logic, link->spots, link->size, role);
  mark_spots (page, logic, &link->clue, link->clue >= 0, MARK_EVIDENCE);
  if (before != NULL)
    mark_spots (page, logic, before->spots, before->size, MARK_SHADE);
  return page;
}

Hint *
mines_remark_on_chain (const MinesLogic *logic, const GArray *chain)
{
  const MinesLink *links = &g_array_index (chain, MinesLink, 0);
  const MinesPattern pattern = mines_pattern_of_chain (logic, chain);
  Hint *pages = NULL;

  for (guint i = chain->len; i-- > 0;) {
    Hint *page = remark_on_link (logic, &links[i], i > 0 ? &links[i - 1] : NULL, pattern, !pages);

    page->next = pages;
    pages = page;
  }
  return pages;
}

static MinesReason
name_consequence (const MinesDeduction *step, bool has_too_many)
{
  if (step->n_safe + step->n_mines == 0)
    return has_too_many ? MINES_REASON_TOO_MANY : MINES_REASON_TOO_FEW;
  return step->n_safe > 0 ? MINES_REASON_WOULD_BE_SAFE : MINES_REASON_WOULD_BE_MINES;
}

/* Each page keeps what the earlier ones supposed. Nothing is marked as certain until the last. */
Hint *
mines_remark_on_supposition (const MinesLogic *logic, int goal, bool is_mine, const GArray *steps,
                             bool has_too_many)
{
  MinesRemark remark = { .reason = MINES_REASON_SUPPOSE,
                         .pattern = { MINES_TOPIC_CHAIN, MINES_TOPIC_CHAIN, true },
                         .n_safe = !is_mine,
                         .n_mines = is_mine };
  const MarkRole proved = is_mine ? MARK_DANGER : MARK_TARGET;
  Hint *first = page_new (&remark);
  Hint *page = first;

  mark_spots (first, logic, &goal, 1, MARK_GOAL);
  mark_spots (first, logic, &goal, 1, is_mine ? MARK_SHADE : MARK_ROUTE);
  for (guint i = 0; i < steps->len; i++, page = page->next) {
    const MinesDeduction *step = &g_array_index (steps, MinesDeduction, i);

    remark.reason = name_consequence (step, has_too_many);
    remark.circled = read_clue (logic, step->numbers[0]);
    page->next = page_new (&remark);
    mark_spots (page->next, logic, &goal, 1, i + 1 == steps->len ? proved : MARK_GOAL);
    mark_spots (page->next, logic, step->numbers, 1, MARK_EVIDENCE);
    mark_spots (page->next, logic, step->safe, step->n_safe, MARK_SHADE);
    mark_spots (page->next, logic, step->mines, step->n_mines, MARK_ROUTE);
    copy_marks (page, MARK_SHADE, page->next);
    copy_marks (page, MARK_ROUTE, page->next);
  }
  return first;
}

Hint *
mines_remark_on_spending (const MinesLogic *logic, const GArray *clues)
{
  g_autofree bool *is_seen = g_new0 (bool, logic->n_spots);
  Hint *page = page_new (&(MinesRemark){ .reason = MINES_REASON_SPENT,
                                         .pattern.topic = MINES_TOPIC_COUNT,
                                         .mines_left = logic->mines_left });

  for (guint i = 0; i < 8 * clues->len; i++)
    is_seen[g_array_index (clues, int, i / 8) + logic->around[i % 8]] = true;

  for (int spot = 0; spot < logic->n_spots; spot++)
    if (logic->spots[spot].kind == SPOT_UNKNOWN)
      mark_spots (page, logic, &spot, 1, is_seen[spot] ? MARK_SHADE : MARK_TARGET);
  mark_spots (page, logic, (const int *) clues->data, (int) clues->len, MARK_EVIDENCE);
  return page;
}

Hint *
mines_remark_on_tangle (const MinesLogic *logic, const GArray *clues, int goal, bool is_mine)
{
  Hint *page = page_new (&(MinesRemark){
    .reason = clues != NULL ? MINES_REASON_CHAIN : MINES_REASON_COUNT,
    .pattern.topic = clues != NULL ? MINES_TOPIC_CHAIN : MINES_TOPIC_COUNT,
    .n_safe = !is_mine,
    .n_mines = is_mine,
  });

  mark_spots (page, logic, &goal, 1, is_mine ? MARK_DANGER : MARK_TARGET);
  if (clues != NULL)
    mark_spots (page, logic, (const int *) clues->data, (int) clues->len, MARK_EVIDENCE);
  for (int spot = 0; clues == NULL && spot < logic->n_spots; spot++)
    if (spot_is_clue (&logic->spots[spot]))
      mark_spots (page, logic, &spot, 1, MARK_EVIDENCE);
  return page;
}

Hint *
mines_remark_where (const Hint *first)
{
  Hint *page = hint_new (MINES_REASON_WHERE);

  page->memo = g_bytes_ref (first->memo);
  if (first->next != NULL) {
    mines_pages_circle_numbers (first, page);
  } else {
    copy_marks (first, MARK_EVIDENCE, page);
    copy_marks (first, MARK_OTHER_EVIDENCE, page);
  }
  return page;
}

Hint *
mines_pages_get_last (Hint *pages)
{
  while (pages->next != NULL)
    pages = pages->next;
  return pages;
}

MinesTopic
mines_pages_get_topic (const Hint *pages)
{
  MinesTopic topic = MINES_TOPIC_MINES;

  for (const Hint *page = pages; page != NULL; page = page->next)
    if (mines_remark_get (page) != NULL)
      topic = MAX (topic, mines_remark_get (page)->pattern.topic);
  return topic;
}

bool
mines_page_has_mark (const Hint *page, Cell cell, MarkRole role)
{
  for (guint i = 0; i < page->marks->len; i++)
    if (cell_equal (hint_get_mark (page, i).cell, cell) && hint_get_mark (page, i).role == role)
      return true;
  return false;
}

void
mines_pages_circle_numbers (const Hint *pages, Hint *hint)
{
  for (const Hint *page = pages; page != NULL; page = page->next) {
    for (guint i = 0; i < page->marks->len; i++) {
      const Mark mark = hint_get_mark (page, i);

      if ((mark.role == MARK_EVIDENCE || mark.role == MARK_OTHER_EVIDENCE) &&
          !mines_page_has_mark (hint, mark.cell, MARK_EVIDENCE))
        hint_add_mark (hint, mark.cell, MARK_EVIDENCE);
    }
  }
}
