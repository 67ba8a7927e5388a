/* How to Play: each board's lessons, with pictures that the board draws itself. */
#include "games/games.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"
#include "ui/games/boards.h"

#include <glib/gi18n-lib.h>

#define PICTURE_HEIGHT 132

static GtkWidget *
create_text (const char *text, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

/* A row of a list, so that the keyboard and screen readers can walk through the lessons. */
static GtkWidget *
create_lesson (const Game *game, const RecessLesson *lesson)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *row =
    g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE, NULL);

  if (lesson->scene.board != NULL) {
    GtkWidget *picture = recess_board_new_for_scene (game, &lesson->scene);

    gtk_widget_set_size_request (picture, -1, PICTURE_HEIGHT);
    gtk_widget_set_margin_bottom (picture, 6);
    gtk_widget_set_vexpand (picture, FALSE);
    gtk_box_append (GTK_BOX (box), picture);
  }

  gtk_box_append (GTK_BOX (box), create_text (_ (lesson->title), "heading"));
  gtk_box_append (GTK_BOX (box), create_text (_ (lesson->text), "body"));
  gtk_widget_add_css_class (row, "lesson");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (lesson->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (lesson->text), -1);

  return row;
}

void
help_dialog_show (GtkWidget *parent, const Game *game)
{
  AdwPreferencesPage *page = NULL;
  GtkWidget *content = dialog_content_new (&page);

  for (const Game *const *each = games_list (); *each != NULL; each++) {
    const RecessLesson *lesson = recess_board_class_for_game (*each)->lessons;
    AdwPreferencesGroup *group;

    if (game != NULL && game != *each)
      continue;

    group = dialog_add_group (page, _ ((*each)->name));
    for (; lesson != NULL && lesson->title != NULL; lesson++)
      adw_preferences_group_add (group, create_lesson (*each, lesson));
  }

  compat_dialog_present (parent, content, _ ("How to Play"), 480, 640);
}
