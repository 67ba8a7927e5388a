#include "ui/games/fifteen/compat-image.h"

#ifdef HAVE_GLYCIN

#include <glycin.h>

/* More than the headers of any camera take. */
#define HEAD_BYTES ((gsize) 4 * 1024 * 1024)

static GlyImage *
open_head (GFile *file)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GBytes) head =
    stream != NULL ? g_input_stream_read_bytes (G_INPUT_STREAM (stream), HEAD_BYTES, NULL, NULL)
                   : NULL;
  g_autoptr (GlyLoader) loader = head != NULL ? gly_loader_new_for_bytes (head) : NULL;

  return loader != NULL ? gly_loader_load (loader, NULL) : NULL;
}

/* A gdk-pixbuf that is built on glycin decodes the whole image before it tells the size. Glycin
 * itself does not, but holds three copies of what it is given. So it gets the whole file only if
 * the size is not near the start, as in a TIFF. */
bool
compat_image_read_size (GFile *file, bool may_hold_whole, gint64 *width, gint64 *height)
{
  g_autoptr (GlyImage) image = open_head (file);

  if (image == NULL && may_hold_whole) {
    g_autoptr (GlyLoader) loader = gly_loader_new (file);

    image = gly_loader_load (loader, NULL);
  }
  if (image == NULL)
    return false;

  *width = gly_image_get_width (image);
  *height = gly_image_get_height (image);
  return true;
}

#else

#include <gdk-pixbuf/gdk-pixbuf.h>

bool
compat_image_read_size (GFile *file, bool may_hold_whole, gint64 *width, gint64 *height)
{
  const char *path = g_file_peek_path (file);
  int across;
  int down;

  if (path == NULL || gdk_pixbuf_get_file_info (path, &across, &down) == NULL)
    return false;

  *width = across;
  *height = down;
  return true;
}

#endif
