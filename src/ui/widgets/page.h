/* The base of a page that is pushed: a header bar with the way back, over content that scrolls. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_PAGE (recess_page_get_type ())

/* Properties:
 *   content  the widget that scrolls */
G_DECLARE_DERIVABLE_TYPE (RecessPage, recess_page, RECESS, PAGE, AdwBin)

struct _RecessPageClass {
  AdwBinClass parent_class;
};

/* @subtitle may be NULL. */
void recess_page_set_title (RecessPage *self, const char *title, const char *subtitle);
const char *recess_page_get_title (RecessPage *self);

/* Where the keyboard starts when the page is shown. */
void recess_page_set_first_focus (RecessPage *self, GtkWidget *widget);

G_END_DECLS
