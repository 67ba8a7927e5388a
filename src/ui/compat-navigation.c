/* Since libadwaita 1.4, pages slide and can be swiped back. Before, they just change places. */
#include "ui/compat.h"
#include "ui/signals.h"

#if ADW_CHECK_VERSION(1, 4, 0)

static AdwHeaderBar *
find_header_bar (GtkWidget *widget)
{
  while (widget != NULL && !ADW_IS_HEADER_BAR (widget))
    widget = gtk_widget_get_first_child (widget);

  return ADW_HEADER_BAR (widget);
}

GtkWidget *
compat_navigation_new (CompatAcceptFunc on_change, gpointer owner)
{
  GtkWidget *navigation = adw_navigation_view_new ();

  connect_swapped (navigation, "notify::visible-page", on_change, owner);
  return navigation;
}

void
compat_navigation_start_at (GtkWidget *navigation, GtkWidget *page, const char *title)
{
  AdwNavigationView *view = ADW_NAVIGATION_VIEW (navigation);
  g_autoptr (GListModel) stack = adw_navigation_view_get_navigation_stack (view);
  g_autoptr (AdwNavigationPage) first = g_list_model_get_item (stack, 0);
  AdwNavigationPage *holder;

  if (gtk_widget_get_parent (page) == NULL)
    adw_navigation_view_add (view, adw_navigation_page_new (page, title));

  holder = ADW_NAVIGATION_PAGE (gtk_widget_get_parent (page));
  if (holder == first)
    adw_navigation_view_pop_to_page (view, holder);
  else
    adw_navigation_view_replace (view, &holder, 1);
}

void
compat_navigation_push (GtkWidget *navigation, GtkWidget *page, const char *title)
{
  AdwHeaderBar *header_bar = find_header_bar (page);

  if (header_bar != NULL)
    adw_header_bar_set_show_back_button (header_bar, FALSE);

  adw_navigation_view_push (ADW_NAVIGATION_VIEW (navigation),
                            adw_navigation_page_new (page, title));
}

void
compat_navigation_pop (GtkWidget *navigation)
{
  adw_navigation_view_pop (ADW_NAVIGATION_VIEW (navigation));
}

GtkWidget *
compat_navigation_get_page (GtkWidget *navigation)
{
  AdwNavigationPage *holder =
    adw_navigation_view_get_visible_page (ADW_NAVIGATION_VIEW (navigation));

  return holder != NULL ? adw_navigation_page_get_child (holder) : NULL;
}

#else

/* Not a GtkStack, whose pages a screen reader calls “GtkStackPage”. */
G_DECLARE_FINAL_TYPE (CompatNavigation, compat_navigation, COMPAT, NAVIGATION, GtkBox)

struct _CompatNavigation {
  GtkBox parent_instance;

  GSList *stack; /* the page in front comes first */
};

G_DEFINE_FINAL_TYPE (CompatNavigation, compat_navigation, GTK_TYPE_BOX)

static guint changed_signal;

static void
compat_navigation_dispose (GObject *object)
{
  g_clear_slist (&COMPAT_NAVIGATION (object)->stack, NULL);

  G_OBJECT_CLASS (compat_navigation_parent_class)->dispose (object);
}

static void
compat_navigation_class_init (CompatNavigationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = compat_navigation_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
compat_navigation_init (CompatNavigation *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
}

GtkWidget *
compat_navigation_new (CompatAcceptFunc on_change, gpointer owner)
{
  GtkWidget *navigation = g_object_new (compat_navigation_get_type (), NULL);

  connect_swapped (navigation, "changed", on_change, owner);
  return navigation;
}

static void
drop_front_page (CompatNavigation *self)
{
  GtkWidget *page = self->stack->data;

  self->stack = g_slist_remove (self->stack, page);
  if (self->stack == NULL)
    gtk_widget_set_visible (page, FALSE);
  else
    gtk_box_remove (GTK_BOX (self), page);
}

void
compat_navigation_start_at (GtkWidget *navigation, GtkWidget *page, const char *title)
{
  CompatNavigation *self = COMPAT_NAVIGATION (navigation);

  if (compat_navigation_get_page (navigation) == page)
    return;

  while (self->stack != NULL)
    drop_front_page (self);

  compat_navigation_push (navigation, page, title);
}

void
compat_navigation_push (GtkWidget *navigation, GtkWidget *page, const char *title)
{
  CompatNavigation *self = COMPAT_NAVIGATION (navigation);

  if (self->stack != NULL)
    gtk_widget_set_visible (self->stack->data, FALSE);
  if (gtk_widget_get_parent (page) == NULL)
    gtk_box_append (GTK_BOX (self), page);

  self->stack = g_slist_prepend (self->stack, page);
  gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_widget_set_visible (page, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

void
compat_navigation_pop (GtkWidget *navigation)
{
  CompatNavigation *self = COMPAT_NAVIGATION (navigation);

  if (self->stack == NULL || self->stack->next == NULL)
    return;

  drop_front_page (self);
  gtk_widget_set_visible (self->stack->data, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

GtkWidget *
compat_navigation_get_page (GtkWidget *navigation)
{
  const GSList *stack = COMPAT_NAVIGATION (navigation)->stack;

  return stack != NULL ? stack->data : NULL;
}

#endif
