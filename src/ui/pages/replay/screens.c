#include "ui/pages/replay/screens.h"

#include "ui/board/frame.h"
#include "ui/pages/replay/trail-view.h"
#include "ui/pages/together/halves.h"

#include <glib/gi18n-lib.h>

#define MAX_SCREENS 2

struct _RecessScreens {
  GtkWidget parent_instance;

  RecessBoard *board;
  GtkWidget *screens[MAX_SCREENS];
  GtkWidget *trails[MAX_SCREENS];
  int n_screens;
};

G_DEFINE_FINAL_TYPE (RecessScreens, recess_screens, GTK_TYPE_WIDGET)

/* @advisor and @name may be NULL. */
static RecessBoard *
add_screen (RecessScreens *self, RecessCourt *court, RecessAdvisor *advisor, const char *name)
{
  GtkWidget *screen = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *frame = recess_board_frame_new (court, advisor);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", frame, NULL);
  RecessBoard *board = recess_board_frame_get_board (RECESS_BOARD_FRAME (frame));
  GtkWidget *trail = recess_trail_view_new (board);

  if (name != NULL) {
    GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_add_css_class (label, "heading");
    gtk_box_append (GTK_BOX (screen), label);
  }

  /* Where several share a board, its controls are their standings. */
  if (game_state_count_seats (recess_court_get_state (court)) > 1) {
    GtkWidget *standings = RECESS_BOARD_GET_CLASS (board)->create_controls (board);

    gtk_widget_set_halign (standings, GTK_ALIGN_CENTER);
    gtk_box_append (GTK_BOX (screen), standings);
  }

  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), trail);
  gtk_box_append (GTK_BOX (screen), overlay);
  gtk_widget_set_parent (screen, GTK_WIDGET (self));
  self->screens[self->n_screens] = screen;
  self->trails[self->n_screens++] = trail;
  return board;
}

RecessScreens *
recess_screens_new (RecessMatch *match)
{
  RecessScreens *self = g_object_new (RECESS_TYPE_SCREENS, NULL);
  RecessCourt *other = recess_match_get_rival_court (match);
  Rival rival = recess_match_get_rival (match);
  const char *own_name = rival.kind == RIVAL_PERSON ? _ ("Player 1") : _ ("You");

  self->board = add_screen (self, recess_match_get_court (match), recess_match_get_advisor (match),
                            other != NULL ? own_name : NULL);
  if (other != NULL) {
    g_autofree char *title = rival_get_title (&rival);

    add_screen (self, other, NULL, title);
  }
  return self;
}

RecessBoard *
recess_screens_get_board (RecessScreens *self)
{
  return self->board;
}

void
recess_screens_update (RecessScreens *self)
{
  for (int i = 0; i < self->n_screens; i++)
    recess_trail_view_update (RECESS_TRAIL_VIEW (self->trails[i]));
}

static void
recess_screens_dispose (GObject *object)
{
  RecessScreens *self = RECESS_SCREENS (object);

  while (self->n_screens > 0)
    gtk_widget_unparent (self->screens[--self->n_screens]);

  G_OBJECT_CLASS (recess_screens_parent_class)->dispose (object);
}

static void
recess_screens_class_init (RecessScreensClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recess_screens_dispose;
}

static void
recess_screens_init (RecessScreens *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), halves_layout_new ());
}
