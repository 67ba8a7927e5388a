#include "ui/board/palette.h"

#include "ui/compat.h"

RecessPalette
palette_for_widget (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (RecessPalette){
    .dark = adw_style_manager_get_dark (style),
    .high_contrast = adw_style_manager_get_high_contrast (style),
    .accent = compat_get_accent_color (),
    .text = compat_get_text_color (widget),
  };
}

bool
palette_equal (const RecessPalette *a, const RecessPalette *b)
{
  return a->dark == b->dark && a->high_contrast == b->high_contrast &&
         gdk_rgba_equal (&a->accent, &b->accent) && gdk_rgba_equal (&a->text, &b->text);
}
