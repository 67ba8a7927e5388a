/* Orca before 45 ignores announcements, but every version speaks a change to the description of
 * whatever has the focus. So the words are lent to that widget for a while. */
#include "ui/board/speech.h"

#define LOAN_SECONDS 4

typedef struct {
  GtkWidget *widget;
  RecessSayFunc say;
  gpointer owner;
  char *description; /* the widget's own */
  guint timer;
} Speaker;

static void
speaker_free (gpointer data)
{
  Speaker *speaker = data;

  g_clear_handle_id (&speaker->timer, g_source_remove);
  g_free (speaker->description);
  g_free (speaker);
}

static Speaker *
get_speaker (GtkWidget *widget)
{
  Speaker *speaker = g_object_get_data (G_OBJECT (widget), "recess-speaker");

  if (speaker == NULL) {
    speaker = g_new0 (Speaker, 1);
    speaker->widget = widget;
    g_object_set_data_full (G_OBJECT (widget), "recess-speaker", speaker, speaker_free);
  }
  return speaker;
}

static void
set_description (GtkWidget *widget, const char *text)
{
  if (text != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static void
end_loan (gpointer data)
{
  Speaker *speaker = data;

  speaker->timer = 0;
  set_description (speaker->widget, speaker->description);
}

void
recess_speak (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && text != NULL);

  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (root == NULL)
    return;

  Speaker *speaker = get_speaker (focus != NULL ? focus : GTK_WIDGET (root));

  if (speaker->say != NULL) {
    speaker->say (speaker->owner, text);
    return;
  }

  /* The same words twice running would be no change. */
  set_description (speaker->widget, "");
  set_description (speaker->widget, text);
  g_clear_handle_id (&speaker->timer, g_source_remove);
  speaker->timer = g_timeout_add_once (LOAN_SECONDS * 1000, end_loan, speaker);
}

void
recess_speech_describe (GtkWidget *widget, const char *description)
{
  Speaker *speaker = get_speaker (widget);

  g_free (speaker->description);
  speaker->description = g_strdup (description);
  set_description (widget, description);
}

void
recess_speech_delegate (GtkWidget *widget, RecessSayFunc say, gpointer owner)
{
  Speaker *speaker = get_speaker (widget);

  speaker->say = say;
  speaker->owner = owner;
}
