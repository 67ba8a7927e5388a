/* Orca before 45 ignores announcements, but every version speaks a change to the description of
 * whatever has the focus, or to the name of the window. So the words replace one of those for a
 * while, which is called a loan here. */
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

/* Sets a window's name, or any other widget's description. NULL brings back GTK's default. */
static void
set_words (GtkWidget *widget, const char *text)
{
  GtkAccessibleProperty property =
    GTK_IS_WINDOW (widget) ? GTK_ACCESSIBLE_PROPERTY_LABEL : GTK_ACCESSIBLE_PROPERTY_DESCRIPTION;

  if (text != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), property, text, -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), property);
}

static void
end_loan (gpointer data)
{
  Speaker *speaker = data;

  speaker->timer = 0;
  g_signal_handlers_disconnect_by_func (speaker->widget, end_loan, speaker);
  set_words (speaker->widget, speaker->description);
}

/* The focus, unless a "described-by" relation hides its description; only GTK's test call can tell.
 * The window is the last resort, because its real name is spoken too when the loan ends. */
static GtkWidget *
choose_widget (GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus == NULL || gtk_test_accessible_has_relation (GTK_ACCESSIBLE (focus),
                                                         GTK_ACCESSIBLE_RELATION_DESCRIBED_BY))
    return GTK_WIDGET (root);
  return focus;
}

void
recess_speak (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && text != NULL);

  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL)
    return;

  Speaker *speaker = get_speaker (choose_widget (root));

  if (speaker->say != NULL) {
    speaker->say (speaker->owner, text);
    return;
  }

  /* The same words twice running would be no change. */
  set_words (speaker->widget, "");
  set_words (speaker->widget, text);
  g_clear_handle_id (&speaker->timer, g_source_remove);
  g_signal_handlers_disconnect_by_func (speaker->widget, end_loan, speaker);

  /* A widget's loan lasts until it loses the focus, or its own description would be spoken. */
  if (GTK_IS_WINDOW (speaker->widget))
    speaker->timer = g_timeout_add_once (LOAN_SECONDS * 1000, end_loan, speaker);
  else
    g_signal_connect_swapped (speaker->widget, "notify::has-focus", G_CALLBACK (end_loan), speaker);
}

void
recess_speech_repeat (GtkRoot *root)
{
  const Speaker *speaker = get_speaker (choose_widget (root));

  if (speaker->say != NULL)
    speaker->say (speaker->owner, NULL);
}

void
recess_speech_describe (GtkWidget *widget, const char *description)
{
  Speaker *speaker = get_speaker (widget);

  g_free (speaker->description);
  speaker->description = g_strdup (description);
  set_words (widget, description);
}

void
recess_speech_delegate (GtkWidget *widget, RecessSayFunc say, gpointer owner)
{
  Speaker *speaker = get_speaker (widget);

  speaker->say = say;
  speaker->owner = owner;
}
