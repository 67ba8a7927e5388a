/* The four games, and today's deals. */
#pragma once

#include "play/library.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RECESS_TYPE_HOME_PAGE (recess_home_page_get_type ())

G_DECLARE_FINAL_TYPE (RecessHomePage, recess_home_page, RECESS, HOME_PAGE, GtkBox)

RecessHomePage *recess_home_page_new (RecessLibrary *library);

G_END_DECLS
