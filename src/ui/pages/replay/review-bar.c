#include "ui/pages/replay/review-bar.h"

#include "ui/widgets/labels.h"

#include <glib/gi18n-lib.h>

struct _RecessReviewBar {
  AdwBin parent_instance;

  GtkLabel *sentence;
  GtkWidget *arrows;

  const Coach *coach;
  GPtrArray *review;
  int cursor;
};

G_DEFINE_FINAL_TYPE (RecessReviewBar, recess_review_bar, ADW_TYPE_BIN)

static guint jump_signal;

void
recess_review_bar_set_review (RecessReviewBar *self, const Coach *coach, GPtrArray *review)
{
  g_clear_pointer (&self->review, g_ptr_array_unref);
  self->review = review != NULL && review->len > 0 ? g_ptr_array_ref (review) : NULL;
  self->coach = coach;
  gtk_widget_set_visible (GTK_WIDGET (self), self->review != NULL);
}

static const Hint *
get_hint (RecessReviewBar *self, guint index)
{
  return self->review->pdata[index % self->review->len];
}

static guint
count_before (RecessReviewBar *self, int cursor)
{
  guint count = 0;

  while (count < self->review->len && get_hint (self, count)->step < cursor)
    count++;

  return count;
}

const Hint *
recess_review_bar_follow (RecessReviewBar *self, int cursor, bool is_playing)
{
  const Hint *hint = self->review != NULL ? get_hint (self, count_before (self, cursor)) : NULL;
  g_autofree char *text = NULL;

  self->cursor = cursor;
  if (hint == NULL)
    return NULL;

  if (hint->step == cursor && !is_playing) {
    text = self->coach->explain (hint);
  } else {
    hint = NULL;
    text = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u move is worth a second look.",
                                         "%u moves are worth a second look.", self->review->len),
                            self->review->len);
  }

  if (!g_str_equal (text, gtk_label_get_text (self->sentence)))
    gtk_label_set_text (self->sentence, text);

  return hint;
}

/* Both ways go round, so a button never turns insensitive under the focus. */
static void
jump (RecessReviewBar *self, guint index)
{
  g_signal_emit (self, jump_signal, 0, get_hint (self, index)->step);
}

static void
on_previous_clicked (RecessReviewBar *self)
{
  jump (self, count_before (self, self->cursor) + self->review->len - 1);
}

static void
on_next_clicked (RecessReviewBar *self)
{
  jump (self, count_before (self, self->cursor + 1));
}

static void
recess_review_bar_finalize (GObject *object)
{
  g_clear_pointer (&RECESS_REVIEW_BAR (object)->review, g_ptr_array_unref);

  G_OBJECT_CLASS (recess_review_bar_parent_class)->finalize (object);
}

static void
recess_review_bar_class_init (RecessReviewBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recess_review_bar_finalize;

  jump_signal = g_signal_new ("jump", RECESS_TYPE_REVIEW_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/review-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessReviewBar, sentence);
  gtk_widget_class_bind_template_child (widget_class, RecessReviewBar, arrows);
  gtk_widget_class_bind_template_callback (widget_class, on_previous_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
}

static void
recess_review_bar_init (RecessReviewBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  widget_keep_left_to_right (self->arrows);
}
