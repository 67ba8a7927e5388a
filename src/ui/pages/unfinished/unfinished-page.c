#include "ui/pages/unfinished/unfinished-page.h"

#include "ui/board/speech.h"
#include "ui/compat.h"
#include "ui/pages/unfinished/unfinished-row.h"
#include "ui/signals.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/toast.h"

#include <glib/gi18n-lib.h>

/* Each row reads its game from the disk, so they come a batch at a time. */
#define BATCH 20

struct _RecessUnfinishedPage {
  RecessPage parent_instance;

  RecessShelf *shelf;
  GtkSliceListModel *shown;
  AdwToast *toast;    /* weak */
  GPtrArray *deleted; /* since the toast appeared; it is the toast's */
  RecessUnfinished *in_question;

  GtkWidget *rows;
  GtkWidget *more;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE (RecessUnfinishedPage, recess_unfinished_page, RECESS_TYPE_PAGE)

static void
on_resume (RecessUnfinishedPage *self, RecessUnfinished *item)
{
  recess_shelf_resume (self->shelf, item);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "s",
                              recess_shelf_get_game (self->shelf)->id);
}

static void
on_undo (AdwToast *toast, RecessShelf *shelf)
{
  const GPtrArray *deleted = g_object_get_data (G_OBJECT (toast), "deleted");

  for (guint i = 0; i < deleted->len; i++)
    recess_shelf_undo_delete (shelf, deleted->pdata[i]);
}

static void
on_toast_dismissed (RecessUnfinishedPage *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

/* One toast takes back a whole run of deletions, and works after the page has been left. */
static void
offer_undo (RecessUnfinishedPage *self)
{
  g_set_weak_pointer (&self->toast, compat_toast_new (_ ("Game deleted")));
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
  g_object_set_data_full (G_OBJECT (self->toast), "deleted", self->deleted,
                          (GDestroyNotify) g_ptr_array_unref);
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (on_undo), self->shelf, 0);
  connect_swapped (self->toast, "dismissed", on_toast_dismissed, self);
  toast_add (GTK_WIDGET (self), self->toast);
}

static void
count_deletions (RecessUnfinishedPage *self, guint count)
{
  g_autofree char *title = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u game deleted", "%u games deleted", count), count);

  adw_toast_set_title (self->toast, title);
  recess_speak (GTK_WIDGET (self), title);
}

static void
delete_game (RecessUnfinishedPage *self, RecessUnfinished *item)
{
  /* The focus moves first, or it would cut the toast's words short. */
  recess_shelf_delete (self->shelf, item);
  gtk_widget_grab_focus (GTK_WIDGET (self));

  if (self->toast == NULL)
    offer_undo (self);
  else
    count_deletions (self, self->deleted->len + 1);
  g_ptr_array_add (self->deleted, g_object_ref (item));
}

static void
on_confirmed (gpointer data)
{
  RecessUnfinishedPage *self = data;

  delete_game (self, self->in_question);
}

static void
on_delete (RecessUnfinishedPage *self, RecessUnfinished *item)
{
  const Day today = time_source_get_today (recess_shelf_get_time_source (self->shelf));

  if (recess_unfinished_get_aside (item)->day != today) {
    delete_game (self, item);
    return;
  }

  g_set_object (&self->in_question, item);
  compat_alert (GTK_WIDGET (self), _ ("Delete Today’s Daily Deal?"),
                _ ("Only this first try can meet today’s goal."), _ ("Delete"), on_confirmed, self);
}

static void
on_items_changed (RecessUnfinishedPage *self, guint position, guint removed, guint added)
{
  GListModel *shown = G_LIST_MODEL (self->shown);
  GtkWidget *next = gtk_widget_get_first_child (self->rows);

  for (guint i = 0; i < position + removed; i++) {
    GtkWidget *row = next;

    next = gtk_widget_get_next_sibling (row);
    if (i >= position)
      gtk_widget_unparent (row);
  }

  for (guint i = 0; i < added; i++) {
    g_autoptr (RecessUnfinished) item = g_list_model_get_item (shown, position + i);
    GtkWidget *row = recess_unfinished_row_new (item);

    connect_swapped (row, "resume", on_resume, self);
    connect_swapped (row, "delete", on_delete, self);
    gtk_widget_insert_before (row, self->rows, next);
  }

  gtk_widget_set_visible (self->empty, g_list_model_get_n_items (shown) == 0);
  gtk_widget_set_visible (self->more, g_list_model_get_n_items (shown) <
                                        recess_shelf_count_unfinished (self->shelf));
}

static void
on_more (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkSliceListModel *shown = RECESS_UNFINISHED_PAGE (widget)->shown;

  gtk_slice_list_model_set_size (shown, gtk_slice_list_model_get_size (shown) + BATCH);
}

GtkWidget *
recess_unfinished_page_new (RecessShelf *shelf)
{
  RecessUnfinishedPage *self = g_object_new (RECESS_TYPE_UNFINISHED_PAGE, NULL);
  const Game *game = recess_shelf_get_game (shelf);

  self->shelf = g_object_ref (shelf);
  self->shown =
    gtk_slice_list_model_new (g_object_ref (recess_shelf_get_unfinished (shelf)), 0, BATCH);
  recess_page_set_title (RECESS_PAGE (self), _ ("Unfinished Games"), _ (game->name));
  widget_set_game_colors (GTK_WIDGET (self), game->id);

  connect_swapped (self->shown, "items-changed", on_items_changed, self);
  on_items_changed (self, 0, 0, g_list_model_get_n_items (G_LIST_MODEL (self->shown)));

  return GTK_WIDGET (self);
}

static void
recess_unfinished_page_dispose (GObject *object)
{
  RecessUnfinishedPage *self = RECESS_UNFINISHED_PAGE (object);

  g_clear_weak_pointer (&self->toast);
  g_clear_object (&self->in_question);
  g_clear_object (&self->shown);
  g_clear_object (&self->shelf);

  G_OBJECT_CLASS (recess_unfinished_page_parent_class)->dispose (object);
}

static void
recess_unfinished_page_class_init (RecessUnfinishedPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recess_unfinished_page_dispose;

  g_type_ensure (RECESS_TYPE_FLOW);

  gtk_widget_class_install_action (widget_class, "unfinished.more", NULL, on_more);
  gtk_widget_class_set_template_from_resource (widget_class, "/recess/ui/unfinished-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecessUnfinishedPage, rows);
  gtk_widget_class_bind_template_child (widget_class, RecessUnfinishedPage, more);
  gtk_widget_class_bind_template_child (widget_class, RecessUnfinishedPage, empty);
}

static void
recess_unfinished_page_init (RecessUnfinishedPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
