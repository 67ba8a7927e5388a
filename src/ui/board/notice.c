#include "ui/board/notice.h"

#include <glib.h>

bool
board_notice_set (BoardNotice *notice, const char *text, const RecessOffer *offers, int n_offers)
{
  g_return_val_if_fail (n_offers <= RECESS_MAX_OFFERS, false);

  bool is_same = g_strcmp0 (notice->text, text) == 0 && notice->n_offers == n_offers;
  char *copy = g_strdup (text);

  for (int i = 0; i < n_offers; i++) {
    RecessOffer offer = { g_intern_string (offers[i].label), g_intern_string (offers[i].action) };

    is_same =
      is_same && offer.label == notice->offers[i].label && offer.action == notice->offers[i].action;
    notice->offers[i] = offer;
  }
  g_free (notice->text);
  notice->text = copy;
  notice->n_offers = n_offers;
  return !is_same;
}
