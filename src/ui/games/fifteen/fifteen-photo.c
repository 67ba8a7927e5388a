#include "ui/games/fifteen/fifteen-photo.h"

#include "core/error.h"
#include "host/host.h"
#include "ui/games/fifteen/compat-image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_FILE_BYTES (100 * 1000 * 1000)
#define MAX_MEGAPIXELS 64
#define KEPT_SIDE 1600
#define HELD_BACK_ROWS 32

#define ID_PREFIX "photo-"
#define ID_DIGITS 16

/* For a file that must be held in memory, several times over, before it tells its size. */
#define MAX_WHOLE_BYTES (20 * 1000 * 1000)

#define JPEG_MARKER 0xff
#define JPEG_FIRST_RESTART 0xd0
#define JPEG_START 0xd8
#define JPEG_END 0xd9

static bool
fail_too_large (const char *name, int max_bytes, GError **error)
{
  return fail (error, RECESS_ERROR_TOO_LARGE,
               /* Translators: a file's name, then the two limits. */
               _ ("“%s” is too large. A picture may have up to %d megapixels and %d MB."), name,
               MAX_MEGAPIXELS, max_bytes / (1000 * 1000));
}

static bool
fail_damaged (const char *name, GError **error)
{
  return fail (error, RECESS_ERROR_INVALID, _ ("“%s” is damaged, or is not a picture."), name);
}

/* Comes before any decoding, since a small file can hold gigabytes of pixels. */
static bool
check_limits (GFile *file, const char *name, GError **error)
{
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                       G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autoptr (GFileInputStream) readable = NULL;
  bool may_hold_whole;
  gint64 width;
  gint64 height;

  if (info == NULL)
    return false;
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return fail_damaged (name, error);
  if (g_file_info_get_size (info) > MAX_FILE_BYTES)
    return fail_too_large (name, MAX_FILE_BYTES, error);

  /* So that a file which may not be read is not called damaged. */
  readable = g_file_read (file, NULL, error);
  if (readable == NULL)
    return false;

  may_hold_whole = g_file_info_get_size (info) <= MAX_WHOLE_BYTES;
  if (!compat_image_read_size (file, may_hold_whole, &width, &height))
    return may_hold_whole ? fail_damaged (name, error)
                          : fail_too_large (name, MAX_WHOLE_BYTES, error);
  if ((double) width * (double) height > MAX_MEGAPIXELS * 1e6)
    return fail_too_large (name, MAX_FILE_BYTES, error);
  return true;
}

/* Decoders fill the rest of such a file with gray, and call that success. Segments are skipped
 * whole, because a thumbnail inside one has an end of its own. */
static bool
is_cut_short_jpeg (const guint8 *data, gsize length)
{
  if (length < 2 || data[0] != JPEG_MARKER || data[1] != JPEG_START)
    return false;

  for (gsize at = 2; at + 1 < length; at++) {
    guint8 kind = data[at + 1];

    if (data[at] != JPEG_MARKER || kind == 0 || kind == JPEG_MARKER)
      continue;
    if (kind == JPEG_END)
      return false;
    if ((kind < JPEG_FIRST_RESTART || kind > JPEG_START) && at + 3 < length)
      at += 1 + 256U * data[at + 2] + data[at + 3];
  }
  return true;
}

typedef struct {
  int top;
  int bottom;
} Rows;

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Rows *read)
{
  read->top = MIN (read->top, y);
  read->bottom = MAX (read->bottom, y + height);
}

static GdkPixbuf *
shrink_upright (GdkPixbuf *image)
{
  int width = gdk_pixbuf_get_width (image);
  int height = gdk_pixbuf_get_height (image);
  double scale = MIN (1.0, (double) KEPT_SIDE / MAX (width, height));
  g_autoptr (GdkPixbuf) small = gdk_pixbuf_scale_simple (
    image, MAX (1, (int) (width * scale)), MAX (1, (int) (height * scale)), GDK_INTERP_BILINEAR);

  gdk_pixbuf_copy_options (image, small);
  return gdk_pixbuf_apply_embedded_orientation (small);
}

/* NULL for an image that is damaged or cut short. */
static GdkPixbuf *
decode (GBytes *bytes)
{
  g_autoptr (GdkPixbufLoader) loader = NULL;
  GdkPixbuf *image;
  Rows read = { G_MAXINT, 0 };
  bool is_sound;

  if (is_cut_short_jpeg (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
    return NULL;

  loader = gdk_pixbuf_loader_new ();
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &read);
  is_sound = gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  is_sound = gdk_pixbuf_loader_close (loader, NULL) && is_sound;
  image = gdk_pixbuf_loader_get_pixbuf (loader);

  /* The loaders of BMP and its like show a cut only by the rows that they leave out. Others report
   * no rows at all, or hold back the last few. */
  if (!is_sound || image == NULL ||
      (read.bottom > 0 && read.bottom - read.top < gdk_pixbuf_get_height (image) - HELD_BACK_ROWS))
    return NULL;
  return shrink_upright (image);
}

/* Upright, and with three bytes a pixel: whatever was transparent is white. */
static GdkPixbuf *
read_image (GFile *file, GError **error)
{
  g_autofree char *name = host_get_display_name (file);
  g_autoptr (GBytes) bytes =
    check_limits (file, name, error) ? g_file_load_bytes (file, NULL, NULL, error) : NULL;
  g_autoptr (GdkPixbuf) image = bytes != NULL ? decode (bytes) : NULL;
  GdkPixbuf *flat;
  int width;
  int height;

  if (image == NULL) {
    if (bytes != NULL)
      fail_damaged (name, error);
    return NULL;
  }

  width = gdk_pixbuf_get_width (image);
  height = gdk_pixbuf_get_height (image);
  flat = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  gdk_pixbuf_fill (flat, 0xffffffff);
  gdk_pixbuf_composite (image, flat, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 255);
  return flat;
}

static GFile *
get_copy (const char *id)
{
  g_autofree char *name = g_strconcat (id, ".jpg", NULL);

  return g_file_new_build_filename (g_get_user_data_dir (), "recess", "pictures", name, NULL);
}

static bool
write_copy (const char *id, const char *jpeg, gsize length, GError **error)
{
  g_autoptr (GFile) copy = get_copy (id);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (copy));

  /* If this fails, so does the write, with the cause. */
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents_full (g_file_peek_path (copy), jpeg, (gssize) length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0600, error);
}

char *
fifteen_photo_import (GFile *file, GError **error)
{
  g_autoptr (GdkPixbuf) image = read_image (file, error);
  g_autofree char *jpeg = NULL;
  g_autofree char *digest = NULL;
  g_autofree char *id = NULL;
  gsize length;

  if (image == NULL ||
      !gdk_pixbuf_save_to_buffer (image, &jpeg, &length, "jpeg", error, "quality", "92", NULL))
    return NULL;

  digest = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) jpeg, length);
  id = g_strdup_printf (ID_PREFIX "%.*s", ID_DIGITS, digest);
  return write_copy (id, jpeg, length, error) ? g_steal_pointer (&id) : NULL;
}

static bool
is_id (const char *id)
{
  return g_str_has_prefix (id, ID_PREFIX) && strlen (id) == strlen (ID_PREFIX) + ID_DIGITS &&
         strspn (id + strlen (ID_PREFIX), "0123456789abcdef") == ID_DIGITS;
}

cairo_surface_t *
fifteen_photo_load (const char *id)
{
  g_autoptr (GFile) copy = is_id (id) ? get_copy (id) : NULL;
  g_autoptr (GdkPixbuf) image = copy != NULL ? read_image (copy, NULL) : NULL;
  cairo_surface_t *surface;

  if (image == NULL)
    return NULL;

  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, gdk_pixbuf_get_width (image),
                                        gdk_pixbuf_get_height (image));
  for (int y = 0; y < cairo_image_surface_get_height (surface); y++) {
    const guint8 *from = gdk_pixbuf_read_pixels (image) + y * gdk_pixbuf_get_rowstride (image);
    guint32 *to = (guint32 *) (cairo_image_surface_get_data (surface) +
                               y * cairo_image_surface_get_stride (surface));

    for (int x = 0; x < gdk_pixbuf_get_width (image); x++, from += 3)
      to[x] = (guint32) from[0] << 16U | (guint32) from[1] << 8U | from[2];
  }
  cairo_surface_mark_dirty (surface);
  return surface;
}
