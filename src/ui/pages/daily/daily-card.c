#include "ui/pages/daily/daily-card.h"

#include "store/daily-deal.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <glib/gi18n-lib.h>

static const char *
name_progress (DailyProgress progress)
{
  static const char *const words[] = {
    [DAILY_OPEN] = NC_ ("daily deal", "Not played yet"),
    [DAILY_STARTED] = NC_ ("daily deal", "Started"),
    [DAILY_TRIED] = NC_ ("daily deal", "Tried"),
    [DAILY_DONE] = NC_ ("daily deal", "Done"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "daily deal", words[progress]);
}

static char *
describe_result (const Game *game, const Twist *twist, DailyProgress progress, gint64 score)
{
  const Options level = options_from_literal (game, twist->options);
  g_autofree char *figure =
    score >= 0 ? metric_format (words_get_score_spec (&level), score, true) : NULL;

  if (progress == DAILY_OPEN)
    return words_describe_goal (twist);

  return g_strjoin (" · ", name_progress (progress), figure, NULL);
}

void
daily_card_show (RecessSignpost *card, const char *title, RecessLibrary *library, const Game *game,
                 Day day)
{
  const Twist *twist = daily_get_twist (game, day);
  gint64 score = -1;
  const DailyProgress progress =
    recess_store_get_day (recess_library_get_store (library), game, day, &score);
  g_autofree char *icon_name = words_get_icon_name (game);
  g_autofree char *result = describe_result (game, twist, progress, score);
  g_autofree char *label =
    g_strjoin (", ", _ ("Daily Deal"), _ (game->name), name_progress (progress), NULL);

  recess_signpost_show (card, progress == DAILY_DONE ? "object-select-symbolic" : icon_name, title,
                        _ (twist->title));
  recess_signpost_set_status (card, result);
  widget_set_game_colors (GTK_WIDGET (card), game->id);
  widget_set_css_class (GTK_WIDGET (card), "done", progress == DAILY_DONE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

char *
daily_card_describe_streak (RecessLibrary *library, const char *otherwise)
{
  const int n_days = recess_store_get_streak (recess_library_get_store (library),
                                              recess_library_get_today (library));

  if (n_days == 0)
    return g_strdup (otherwise);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d-day streak", "%d-day streak", n_days),
                          n_days);
}
