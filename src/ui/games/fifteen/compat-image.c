#include "ui/games/fifteen/compat-image.h"

#ifdef HAVE_GLYCIN

#include <glycin.h>

/* More than the headers of any camera take. */
#define HEAD_BYTES ((gsize) 4 * 1024 * 1024)

#define TIFF_LITTLE_ENDIAN 0x49492a00U
#define TIFF_BIG_ENDIAN 0x4d4d002aU
#define TIFF_TAG_WIDTH 256
#define TIFF_TAG_HEIGHT 257
#define TIFF_TYPE_SHORT 3
#define TIFF_ENTRY_BYTES 12

/* A TIFF usually keeps its size at its end. A read that fails gives 0, which is no tag or size. */
static bool
read_tiff_size (GFile *file, gint64 *width, gint64 *height)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GDataInputStream) data =
    stream != NULL ? g_data_input_stream_new (G_INPUT_STREAM (stream)) : NULL;
  guint32 magic = data != NULL ? g_data_input_stream_read_uint32 (data, NULL, NULL) : 0;
  goffset directory;
  int n_entries;

  if (magic != TIFF_LITTLE_ENDIAN && magic != TIFF_BIG_ENDIAN)
    return false;
  if (magic == TIFF_LITTLE_ENDIAN)
    g_data_input_stream_set_byte_order (data, G_DATA_STREAM_BYTE_ORDER_LITTLE_ENDIAN);

  directory = g_data_input_stream_read_uint32 (data, NULL, NULL);
  g_seekable_seek (G_SEEKABLE (data), directory, G_SEEK_SET, NULL, NULL);
  n_entries = g_data_input_stream_read_uint16 (data, NULL, NULL);

  *width = *height = 0;
  for (goffset i = 0; i < n_entries && (*width == 0 || *height == 0); i++) {
    guint16 tag;
    guint16 type;

    g_seekable_seek (G_SEEKABLE (data), directory + 2 + i * TIFF_ENTRY_BYTES, G_SEEK_SET, NULL,
                     NULL);
    tag = g_data_input_stream_read_uint16 (data, NULL, NULL);
    type = g_data_input_stream_read_uint16 (data, NULL, NULL);
    g_data_input_stream_read_uint32 (data, NULL, NULL); /* the count, which is 1 */
    if (tag == TIFF_TAG_WIDTH || tag == TIFF_TAG_HEIGHT)
      *(tag == TIFF_TAG_WIDTH ? width : height) =
        type == TIFF_TYPE_SHORT ? g_data_input_stream_read_uint16 (data, NULL, NULL)
                                : g_data_input_stream_read_uint32 (data, NULL, NULL);
  }
  return *width > 0 && *height > 0;
}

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
 * itself does not, but holds up to six copies of what it is given. So it gets the whole file only
 * as a last resort. */
bool
compat_image_read_size (GFile *file, bool may_hold_whole, gint64 *width, gint64 *height)
{
  g_autoptr (GlyImage) image = NULL;

  if (read_tiff_size (file, width, height))
    return true;

  image = open_head (file);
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
