/* See remark.h for the marks that these sentences point at. */
#include "games/mines/reasons/explain.h"

#include "core/sentences.h"
#include "games/mines/reasons/remark.h"

#include <glib/gi18n-lib.h>

/* A short name leaves the lines to the sentences. */
#define say sentences_add_printf

static void
name_pattern (GString *text, MinesPattern pattern)
{
  static const char *const digits[MINES_N_TOPICS] = {
    [MINES_TOPIC_1_1] = "1-1",         [MINES_TOPIC_1_2] = "1-2",     [MINES_TOPIC_1_2_1] = "1-2-1",
    [MINES_TOPIC_1_2_2_1] = "1-2-2-1", [MINES_TOPIC_1_3_1] = "1-3-1", [MINES_TOPIC_2_2_2] = "2-2-2",
  };

  if (!pattern.is_named)
    return;

  if (pattern.topic == MINES_TOPIC_HOLE)
    /* Translators: this names a pattern of Mines, before it is explained. */
    say (text, _ ("A hole."));
  else if (pattern.topic == MINES_TOPIC_TRIANGLE)
    /* Translators: this names a pattern of Mines, before it is explained. */
    say (text, _ ("A triangle."));
  else if (pattern.topic == MINES_TOPIC_CHAIN)
    /* Translators: this names a line of reasoning in Mines, before it is explained. */
    say (text, _ ("A chain."));
  else if (pattern.topic == MINES_TOPIC_REDUCTION)
    /* Translators: %s is a row of numbers such as “1-2”, left once known mines are subtracted. */
    say (text, _ ("A reduced %s pattern."), digits[pattern.shape]);
  else
    /* Translators: %s is a row of numbers such as “1-2”. */
    say (text, _ ("A %s pattern."), digits[pattern.shape]);
}

static void
say_need (GString *text, MinesClueFacts circled)
{
  if (circled.need == circled.number)
    /* Translators: the number on a square, which has a circle drawn around it; then the same. */
    say (text,
         g_dngettext (GETTEXT_PACKAGE, "The circled %1$d needs %2$d mine.",
                      "The circled %1$d needs %2$d mines.", circled.need),
         circled.number, circled.need);
  else
    /* Translators: the number on a square, how many of its mines are known, and the rest. */
    say (text, _ ("The circled %1$d has %2$d of its mines, and needs %3$d more."), circled.number,
         circled.number - circled.need, circled.need);
}

static void
explain_subset (GString *text, const MinesRemark *remark)
{
  const MinesClueFacts circled = remark->circled;

  if (circled.need == circled.number)
    say (text,
         g_dngettext (GETTEXT_PACKAGE, "The circled %d has its mine in the shaded squares.",
                      "The circled %d has its mines in the shaded squares.", circled.number),
         circled.number);
  else
    say (
      text,
      g_dngettext (GETTEXT_PACKAGE, "The circled %1$d needs %2$d more mine, in the shaded squares.",
                   "The circled %1$d needs %2$d more mines, in the shaded squares.", circled.need),
      circled.number, circled.need);

  if (remark->boxed.need == remark->boxed.number)
    /* Translators: %d is the number on a square, which has a box drawn around it. */
    say (text, _ ("That also completes the boxed %d, so its other neighbors are safe."),
         remark->boxed.number);
  else
    say (
      text,
      _ (
        "With the mines that it has, that completes the boxed %d, so its other neighbors are safe."),
      remark->boxed.number);
}

static void
explain_overlap (GString *text, const MinesRemark *remark)
{
  const MinesClueFacts circled = remark->circled;
  const MinesClueFacts boxed = remark->boxed;

  if (boxed.need == boxed.number)
    say (text,
         g_dngettext (GETTEXT_PACKAGE,
                      "The boxed %1$d allows only %2$d mine in the shaded squares.",
                      "The boxed %1$d allows only %2$d mines in the shaded squares.", boxed.need),
         boxed.number, boxed.need);
  else
    say (text,
         g_dngettext (
           GETTEXT_PACKAGE, "The boxed %1$d allows only %2$d more mine in the shaded squares.",
           "The boxed %1$d allows only %2$d more mines in the shaded squares.", boxed.need),
         boxed.number, boxed.need);

  if (circled.need == circled.number)
    say (text,
         g_dngettext (GETTEXT_PACKAGE, "So the other neighbor of the circled %d is a mine.",
                      "So the other neighbors of the circled %d are mines.", remark->n_mines),
         circled.number);
  else
    say (text,
         g_dngettext (
           GETTEXT_PACKAGE, "The circled %1$d needs %2$d more, so its other neighbor is a mine.",
           "The circled %1$d needs %2$d more, so its other neighbors are mines.", remark->n_mines),
         circled.number, circled.need);

  if (remark->n_safe > 0)
    say (text, _ ("The boxed %d has none to spare, so its other neighbors are safe."),
         boxed.number);
}

static void
say_shaded (GString *text, MinesBound bound)
{
  if (bound.is_exact)
    say (text,
         g_dngettext (GETTEXT_PACKAGE, "The shaded squares hold %d mine.",
                      "The shaded squares hold %d mines.", bound.count),
         bound.count);
  else if (bound.is_upper)
    say (text,
         g_dngettext (GETTEXT_PACKAGE, "The shaded squares hold at most %d mine.",
                      "The shaded squares hold at most %d mines.", bound.count),
         bound.count);
  else
    say (text,
         g_dngettext (GETTEXT_PACKAGE, "The shaded squares hold at least %d mine.",
                      "The shaded squares hold at least %d mines.", bound.count),
         bound.count);
}

static void
say_marked (GString *text, const MinesRemark *remark)
{
  if (remark->n_safe > 0)
    say (text, "%s",
         g_dngettext (GETTEXT_PACKAGE, "So the marked square is safe.",
                      "So the marked squares are safe.", remark->n_safe));
  else if (remark->n_mines > 0)
    say (text, "%s",
         g_dngettext (GETTEXT_PACKAGE, "So the marked square is a mine.",
                      "So the marked squares are mines.", remark->n_mines));
  else if (remark->marked.is_exact)
    /* Translators: %d is a number of mines. */
    say (text, _ ("So the marked squares hold exactly %d."), remark->marked.count);
  else if (remark->marked.is_upper)
    say (text, _ ("So the marked squares hold at most %d."), remark->marked.count);
  else
    say (text, _ ("So the marked squares hold at least %d."), remark->marked.count);
}

static void
explain_link (GString *text, const MinesRemark *remark)
{
  if (remark->link == MINES_LINK_START)
    name_pattern (text, remark->pattern);
  else
    say_shaded (text, remark->shaded);

  if (remark->link == MINES_LINK_TAKE && remark->shaded.is_upper)
    /* Translators: the number on a square, and how many of the mines just named touch it. */
    say (text, _ ("The circled %1$d must have at least %2$d of them."), remark->circled.number,
         remark->share);
  else if (remark->link == MINES_LINK_TAKE)
    /* Translators: the number on a square, and how many of the mines just named touch it. */
    say (text, _ ("The circled %1$d can have only %2$d of them."), remark->circled.number,
         remark->share);
  else if (remark->link != MINES_LINK_PART)
    say_need (text, remark->circled);

  say_marked (text, remark);
}

static void
explain_supposition (GString *text, const MinesRemark *remark)
{
  const int number = remark->circled.number;

  switch (remark->reason) {
  case MINES_REASON_SUPPOSE:
    name_pattern (text, remark->pattern);
    say (text, "%s",
         remark->n_safe > 0 ? _ ("Suppose that the marked square were a mine.")
                            : _ ("Suppose that the marked square were safe."));
    break;
  case MINES_REASON_WOULD_BE_SAFE:
    say (text, _ ("Then the circled %d would be complete, and its shaded neighbors would be safe."),
         number);
    break;
  case MINES_REASON_WOULD_BE_MINES:
    say (text, _ ("Then the circled %d would need a mine on each neighbor that is not shaded."),
         number);
    break;
  case MINES_REASON_TOO_MANY:
    say (text, _ ("But then the circled %d would have too many mines."), number);
    say_marked (text, remark);
    break;
  default:
    say (text, _ ("But then the circled %d would have no room for its mines."), number);
    say_marked (text, remark);
  }
}

static void
explain_spending (GString *text, int mines_left)
{
  if (mines_left == 0)
    say (text, _ ("Every mine is found, so all other squares are safe."));
  else
    say (
      text,
      g_dngettext (
        GETTEXT_PACKAGE,
        "%d mine is left, and the circled numbers need it in the shaded squares. So all other squares are safe.",
        "%d mines are left, and the circled numbers need them all in the shaded squares. So all other squares are safe.",
        mines_left),
      mines_left);
}

static void
explain_step (GString *text, MinesReason reason, const MinesRemark *remark)
{
  switch (reason) {
  case MINES_REASON_SINGLE_SAFE:
    say (text,
         g_dngettext (
           GETTEXT_PACKAGE, "The circled %d already has its mine, so its other neighbors are safe.",
           "The circled %d already has all of its mines, so its other neighbors are safe.",
           remark->circled.number),
         remark->circled.number);
    break;
  case MINES_REASON_SINGLE_MINES:
    say_need (text, remark->circled);
    say (text, "%s",
         g_dngettext (GETTEXT_PACKAGE, "Only the marked square is left, so it is a mine.",
                      "Only the marked squares are left, so they are mines.", remark->n_mines));
    break;
  case MINES_REASON_PAIR_SAFE:
  case MINES_REASON_PAIR_MINES:
    name_pattern (text, remark->pattern);
    (remark->n_mines == 0 ? explain_subset : explain_overlap) (text, remark);
    break;
  case MINES_REASON_LINK:
    explain_link (text, remark);
    break;
  case MINES_REASON_SUPPOSE:
  case MINES_REASON_WOULD_BE_SAFE:
  case MINES_REASON_WOULD_BE_MINES:
  case MINES_REASON_TOO_MANY:
  case MINES_REASON_TOO_FEW:
    explain_supposition (text, remark);
    break;
  case MINES_REASON_SPENT:
    explain_spending (text, remark->mines_left);
    break;
  case MINES_REASON_COUNT:
    say (
      text,
      _ (
        "Only some ways to satisfy the circled numbers fit the mines that are left, and they all agree here."));
    say_marked (text, remark);
    break;
  default:
    say (text, _ ("All the ways to satisfy the circled numbers agree here."));
    say_marked (text, remark);
  }
}

static void
say_where (GString *text, const MinesRemark *remark)
{
  if (remark->pattern.topic <= MINES_TOPIC_CHORD)
    say (text, _ ("Look at the circled %d. How many mines does it still need?"),
         remark->circled.number);
  else if (remark->reason == MINES_REASON_PAIR_SAFE || remark->reason == MINES_REASON_PAIR_MINES)
    say (text, _ ("Compare the circled %1$d with the boxed %2$d. Which squares do they share?"),
         remark->circled.number, remark->boxed.number);
  else if (remark->pattern.topic == MINES_TOPIC_COUNT)
    say (text, _ ("Count the mines that are left. Where must they go?"));
  else
    say (text, _ ("Follow the circled numbers from one to the next."));
}

/* For the reasons that are no step of a proof; false for the others. @n is a percentage. */
static bool
say_lead (GString *text, MinesReason reason, int n)
{
  switch (reason) {
  case MINES_REASON_FIRST_MOVE:
    say (text, _ ("The first square is always safe. This is a good place to start."));
    return true;
  case MINES_REASON_GUESS:
    say (text,
         _ ("Nothing is certain. This is the best guess, and its chance of being safe is %d%%."),
         n);
    return true;
  case MINES_REASON_ESTIMATE:
    say (
      text,
      _ (
        "There are too many possibilities to count. This square has an estimated %d%% chance of being safe."),
      n);
    return true;
  case MINES_REASON_WRONG_FLAG:
    say (text, _ ("This flag is wrong."));
    return true;
  case MINES_REASON_KNOWN_SAFE:
    say (text, _ ("The numbers prove that this square is safe."));
    return true;
  case MINES_REASON_NOTHING_LEFT:
    say (text, _ ("Nothing left to open here"));
    return true;
  case MINES_REASON_SLIP:
    say (text, _ ("That was a slip: the numbers proved that mine."));
    return true;
  case MINES_REASON_MISLED:
    say (text, _ ("A wrong flag caused this: the marked square had no mine."));
    return true;
  case MINES_REASON_NEEDLESS_GUESS:
    say (
      text,
      _ (
        "That was a needless guess: the chance of a mine was %d%%, and another square was certainly safe."),
      n);
    return true;
  case MINES_REASON_FORCED_GUESS:
    say (
      text,
      _ (
        "Bad luck: that was a forced guess, and the chance of a mine was %d%%. The marked square happened to be safe."),
      n);
    return true;
  case MINES_REASON_UNJUDGED_GUESS:
    say (
      text,
      _ (
        "There were too many possibilities to tell whether that guess was forced. The marked square was safe."));
    return true;
  case MINES_REASON_UNPROVED:
    say (text, _ ("Nothing proves that: the chance of a mine there is %d%%."), n);
    return true;
  case MINES_REASON_CHORD:
    say (
      text,
      _ (
        "The circled number has all of its flags. Click or tap the number itself, or press Space on it, to open the marked squares at once."));
    return true;
  case MINES_REASON_WEIGH:
    say (text, _ ("Nothing is certain. Where do the fewest mines share the most squares?"));
    return true;
  default:
    return false;
  }
}

char *
mines_explain (const Hint *hint)
{
  const MinesRemark *remark = mines_remark_get (hint);
  GString *text = g_string_new (NULL);

  if (hint->reason == MINES_REASON_WHERE)
    say_where (text, remark);
  else if (hint->reason == MINES_REASON_RISKIER)
    say (text, _ ("The chance of a mine there was %1$d%%, but only %2$d%% on the marked square."),
         (int) hint->numbers[0], (int) hint->numbers[1]);
  else if (!say_lead (text, hint->reason, (int) hint->numbers[0]))
    explain_step (text, hint->reason, remark);
  else if (remark != NULL)
    explain_step (text, remark->reason, remark);
  return g_string_free (text, FALSE);
}
