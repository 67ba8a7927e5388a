#include "ui/pages/together/split-screen.h"

#include "ui/board/frame.h"
#include "ui/pages/together/halves.h"
#include "ui/signals.h"

#include <glib/gi18n-lib.h>

#define HEADING_HEIGHT 36

typedef struct {
  GtkWidget *box;
  RecessBoard *board;
  GtkWidget *heading; /* while the screen is split */
} Side;

struct _RecessSplitScreen {
  GtkWidget parent_instance;

  RecessMatch *match;
  GtkWidget *page;
  Side first;
  Side second;
};

G_DEFINE_FINAL_TYPE (RecessSplitScreen, recess_split_screen, GTK_TYPE_WIDGET)

static Side
add_side (RecessSplitScreen *self, RecessCourt *court, RecessAdvisor *advisor)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *frame = recess_board_frame_new (court, advisor);

  gtk_box_append (GTK_BOX (box), frame);
  gtk_widget_set_parent (box, GTK_WIDGET (self));
  return (Side){ box, recess_board_frame_get_board (RECESS_BOARD_FRAME (frame)) };
}

/* A player who is stuck gets the way out in place of the keys. */
static void
show_offer (GtkButton *button, RecessBoard *board)
{
  const RecessOffer *offers;
  int n_offers;
  const char *notice = recess_board_get_notice (board, &offers, &n_offers);
  bool has_offer = n_offers > 0 && g_str_has_prefix (offers[0].action, "board.");

  gtk_widget_set_visible (GTK_WIDGET (button), has_offer);
  if (has_offer)
    g_object_set (button, "label", offers[0].label, "action-name", offers[0].action, "tooltip-text",
                  notice, NULL);
}

static void
seat (RecessSplitScreen *self, Side *side, const char *name, KeySet set)
{
  g_autofree char *keys =
    key_set_dup_keys (set, !RECESS_BOARD_GET_CLASS (side->board)->hides_cursor);
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *keycaps =
    g_object_new (GTK_TYPE_LABEL, "label", keys, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *offer = g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "focus-on-click", FALSE,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  side->heading = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER,
                                "height-request", HEADING_HEIGHT, NULL);
  gtk_widget_add_css_class (label, "heading");
  gtk_widget_add_css_class (keycaps, "dim-label");
  gtk_widget_add_css_class (offer, "suggested-action");
  gtk_box_append (GTK_BOX (side->heading), label);
  gtk_box_append (GTK_BOX (side->heading), keycaps);
  gtk_box_append (GTK_BOX (side->heading), offer);
  gtk_box_prepend (GTK_BOX (side->box), side->heading);
  gtk_accessible_update_property (GTK_ACCESSIBLE (side->box), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  gtk_widget_insert_action_group (side->heading, "board",
                                  G_ACTION_GROUP (recess_board_get_actions (side->board)));

  g_object_bind_property (offer, "visible", keycaps, "visible", G_BINDING_INVERT_BOOLEAN);
  connect_swapped (side->board, "notice-changed", show_offer, offer);
  show_offer (GTK_BUTTON (offer), side->board);
  recess_board_set_keys (side->board, self->page, set);
}

static void
join (RecessSplitScreen *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (self->second.box == NULL)
    return;

  if (focus != NULL && gtk_widget_is_ancestor (focus, self->second.box))
    gtk_widget_grab_focus (GTK_WIDGET (self->first.board));
  recess_board_set_keys (self->first.board, NULL, KEY_SET_NONE);
  recess_board_set_keys (self->second.board, NULL, KEY_SET_NONE);
  gtk_box_remove (GTK_BOX (self->first.box), g_steal_pointer (&self->first.heading));
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self->first.box), GTK_ACCESSIBLE_PROPERTY_LABEL);
  g_clear_pointer (&self->second.box, gtk_widget_unparent);
}

static void
on_loaded (RecessSplitScreen *self)
{
  join (self);
  if (recess_match_get_rival (self->match).kind != RIVAL_PERSON)
    return;

  self->second = add_side (self, recess_match_get_rival_court (self->match),
                           recess_match_get_rival_advisor (self->match));
  seat (self, &self->first, _ ("Player 1"), KEY_SET_WASD);
  seat (self, &self->second, _ ("Player 2"), KEY_SET_ARROWS);
}

RecessSplitScreen *
recess_split_screen_new (RecessMatch *match, GtkWidget *page)
{
  g_return_val_if_fail (RECESS_IS_MATCH (match), NULL);

  RecessSplitScreen *self = g_object_new (RECESS_TYPE_SPLIT_SCREEN, NULL);

  self->match = g_object_ref (match);
  self->page = page;
  self->first = add_side (self, recess_match_get_court (match), recess_match_get_advisor (match));
  connect_swapped (match, "loaded", on_loaded, self);
  on_loaded (self);
  return self;
}

RecessBoard *
recess_split_screen_get_board (RecessSplitScreen *self)
{
  g_return_val_if_fail (RECESS_IS_SPLIT_SCREEN (self), NULL);

  return self->first.board;
}

static void
recess_split_screen_dispose (GObject *object)
{
  RecessSplitScreen *self = RECESS_SPLIT_SCREEN (object);

  g_clear_pointer (&self->first.box, gtk_widget_unparent);
  g_clear_pointer (&self->second.box, gtk_widget_unparent);
  g_clear_object (&self->match);

  G_OBJECT_CLASS (recess_split_screen_parent_class)->dispose (object);
}

static void
recess_split_screen_class_init (RecessSplitScreenClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recess_split_screen_dispose;
}

static void
recess_split_screen_init (RecessSplitScreen *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), halves_layout_new ());
}
