#include "ui/empty-theme.h"

#include "empty-theme-resources.h"
#include "ui/window.h"

/* With this set, libadwaita leaves GTK's theme in charge. */
static bool
is_theme_forced (void)
{
  return g_getenv ("GTK_THEME") != NULL;
}

void
empty_theme_install (void)
{
  if (is_theme_forced ())
    return;

  /* The resource that is registered last wins, and loading a template registers GTK's. */
  g_type_class_unref (g_type_class_ref (RECESS_TYPE_WINDOW));
  empty_theme_register_resource ();
}

void
empty_theme_remove (void)
{
  if (!is_theme_forced ())
    empty_theme_unregister_resource ();
}
