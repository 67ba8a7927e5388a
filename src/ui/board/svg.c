#include "ui/board/svg.h"

#include <librsvg/rsvg.h>

typedef struct {
  RsvgHandle *handle;
  RsvgRectangle page;
  GHashTable *frames; /* of the elements drawn so far, by their ids */
} Sheet;

static Sheet *
load_sheet (const char *file, const char *css)
{
  g_autofree char *path = g_strconcat (SVG_ART_PATH, file, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = g_resources_open_stream (path, 0, &error);
  RsvgHandle *handle =
    stream != NULL ? rsvg_handle_new_from_stream_sync (stream, NULL, 0, NULL, &error) : NULL;

  if (handle == NULL) {
    g_critical ("Cannot load %s: %s", path, error->message);
    return NULL;
  }

  Sheet *sheet = g_new0 (Sheet, 1);

  if (css != NULL)
    rsvg_handle_set_stylesheet (handle, (const guint8 *) css, strlen (css), NULL);
  sheet->handle = handle;
  sheet->frames = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  if (!rsvg_handle_get_intrinsic_size_in_pixels (handle, &sheet->page.width, &sheet->page.height))
    g_critical ("%s needs a width and a height", path);
  return sheet;
}

/* A copy for each style sheet, since librsvg never takes back what an earlier one has set. */
static Sheet *
get_sheet (const char *file, const char *css)
{
  static GHashTable *sheets;
  g_autofree char *key = g_strjoin ("\n", file, css, NULL);

  if (sheets == NULL)
    sheets = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (sheets, key))
    g_hash_table_insert (sheets, g_strdup (key), load_sheet (file, css));
  return g_hash_table_lookup (sheets, key);
}

static const RsvgRectangle *
find_frame (Sheet *sheet, const char *fragment, GError **error)
{
  RsvgRectangle frame;

  if (fragment == NULL)
    return &sheet->page;

  if (!g_hash_table_contains (sheet->frames, fragment) &&
      rsvg_handle_get_geometry_for_layer (sheet->handle, fragment, &sheet->page, NULL, &frame,
                                          error))
    g_hash_table_insert (sheet->frames, g_strdup (fragment), g_memdup2 (&frame, sizeof frame));
  return g_hash_table_lookup (sheet->frames, fragment);
}

void
svg_draw (cairo_t *cr, const char *file, const char *id, const char *css, graphene_rect_t box)
{
  Sheet *sheet = get_sheet (file, css);
  g_autofree char *fragment = id != NULL ? g_strconcat ("#", id, NULL) : NULL;
  g_autoptr (GError) error = NULL;

  if (sheet == NULL || box.size.width <= 0 || box.size.height <= 0)
    return;

  const RsvgRectangle *frame = find_frame (sheet, fragment, &error);

  if (frame != NULL && frame->width > 0 && frame->height > 0) {
    cairo_save (cr);
    cairo_new_path (cr);
    cairo_rectangle (cr, box.origin.x, box.origin.y, box.size.width, box.size.height);
    cairo_clip (cr);
    cairo_translate (cr, box.origin.x, box.origin.y);
    cairo_scale (cr, box.size.width / frame->width, box.size.height / frame->height);
    cairo_translate (cr, -frame->x, -frame->y);
    rsvg_handle_render_layer (sheet->handle, cr, fragment, &sheet->page, &error);
    cairo_restore (cr);
  }
  if (error != NULL)
    g_critical ("Cannot draw %s of %s: %s", id != NULL ? id : "the page", file, error->message);
}
