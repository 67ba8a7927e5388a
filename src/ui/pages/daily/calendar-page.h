/* A month of daily deals. Past days can be played, and do not rank. */
#pragma once

#include "play/library.h"
#include "ui/widgets/page.h"

G_BEGIN_DECLS

#define RECESS_TYPE_CALENDAR_PAGE (recess_calendar_page_get_type ())

G_DECLARE_FINAL_TYPE (RecessCalendarPage, recess_calendar_page, RECESS, CALENDAR_PAGE, RecessPage)

GtkWidget *recess_calendar_page_new (RecessLibrary *library);

G_END_DECLS
