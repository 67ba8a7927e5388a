/* What a board asks its page to say. */
#include "ui/board/board-private.h"

void
board_notice_clear (BoardNotice *notice)
{
  g_free (notice->text);
  *notice = (BoardNotice){ 0 };
}

static bool
notices_equal (const BoardNotice *a, const BoardNotice *b)
{
  if (g_strcmp0 (a->text, b->text) != 0 || a->n_offers != b->n_offers)
    return false;

  /* Offers are interned. */
  for (int i = 0; i < a->n_offers; i++)
    if (a->offers[i].label != b->offers[i].label || a->offers[i].action != b->offers[i].action)
      return false;
  return true;
}

void
recess_board_set_notice (RecessBoard *self, const char *text, const RecessOffer *offers,
                         int n_offers)
{
  g_return_if_fail (n_offers <= RECESS_MAX_OFFERS);

  BoardNotice *shown = &board_get_private (self)->notice;
  BoardNotice notice = { .text = g_strdup (text), .n_offers = n_offers };

  for (int i = 0; i < n_offers; i++)
    notice.offers[i] =
      (RecessOffer){ g_intern_string (offers[i].label), g_intern_string (offers[i].action) };

  if (notices_equal (shown, &notice)) {
    board_notice_clear (&notice);
    return;
  }

  if (g_strcmp0 (shown->text, text) != 0)
    recess_board_announce (self, text);
  board_notice_clear (shown);
  *shown = notice;
  g_signal_emit_by_name (self, "notice-changed");
}

const char *
recess_board_get_notice (RecessBoard *self, const RecessOffer **offers, int *n_offers)
{
  const BoardNotice *notice = &board_get_private (self)->notice;

  if (offers != NULL)
    *offers = notice->offers;
  if (n_offers != NULL)
    *n_offers = notice->n_offers;
  return notice->text;
}

void
recess_board_toast (RecessBoard *self, const char *text)
{
  recess_board_announce (self, text);
  g_signal_emit_by_name (self, "toast", text);
}
