#include "ui/games/fifteen/fifteen-photo.h"

#include "core/error.h"
#include "host/host.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_FILE_BYTES (100 * 1000 * 1000)
#define MAX_MEGAPIXELS 64
#define KEPT_SIDE 1600
#define READ_SIZE 65536
#define HELD_BACK_ROWS 32

#define ID_PREFIX "photo-"
#define ID_DIGITS 16

typedef struct {
  bool is_too_large;
  int height;
  int n_rows_read;
} Progress;

/* An image's size comes before its pixels, in time to refuse them. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
  progress->height = height;
  progress->is_too_large = (gint64) width * height > (gint64) MAX_MEGAPIXELS * 1000 * 1000;
  if (progress->is_too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Progress *progress)
{
  progress->n_rows_read = MAX (progress->n_rows_read, y + height);
}

/* Loaders fill the rest of such a file with gray, and call that success. Some deliver no row until
 * they are closed, or hold back the last few. */
static bool
is_cut_short (const Progress *progress)
{
  return progress->n_rows_read > 0 && progress->n_rows_read < progress->height - HELD_BACK_ROWS;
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

static GdkPixbuf *
decode (GInputStream *stream, const char *name, const Work *work, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autofree guint8 *buffer = g_malloc (READ_SIZE);
  Progress progress = { 0 };
  bool is_sound = true;
  gssize total = 0;
  gssize n_read = 0;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &progress);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &progress);
  while (is_sound && !progress.is_too_large && total <= MAX_FILE_BYTES &&
         (n_read = g_input_stream_read (stream, buffer, READ_SIZE, NULL, error)) > 0) {
    total += n_read;
    is_sound =
      !work_is_cancelled (work) && gdk_pixbuf_loader_write (loader, buffer, (gsize) n_read, NULL);
  }
  is_sound = is_sound && !is_cut_short (&progress);
  is_sound = gdk_pixbuf_loader_close (loader, NULL) && is_sound;

  if (n_read < 0)
    return NULL;
  if (progress.is_too_large || total > MAX_FILE_BYTES)
    fail (error, RECESS_ERROR_TOO_LARGE,
          /* Translators: a file's name, then the two limits. */
          _ ("“%s” is too large. A picture may have up to %d megapixels and %d MB."), name,
          MAX_MEGAPIXELS, MAX_FILE_BYTES / (1000 * 1000));
  else if (!is_sound || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    fail (error, RECESS_ERROR_INVALID, _ ("“%s” is damaged, or is not a picture."), name);
  else
    return shrink_upright (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

/* Upright, and with three bytes a pixel: whatever was transparent is white. */
static GdkPixbuf *
read_image (GFile *file, const Work *work, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *name = host_get_display_name (file);
  g_autoptr (GdkPixbuf) image =
    stream != NULL ? decode (G_INPUT_STREAM (stream), name, work, error) : NULL;
  GdkPixbuf *flat;
  int width;
  int height;

  if (image == NULL)
    return NULL;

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
fifteen_photo_import (GFile *file, const Work *work, GError **error)
{
  g_autoptr (GdkPixbuf) image = read_image (file, work, error);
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
fifteen_photo_load (const char *id, const Work *work)
{
  g_autoptr (GFile) copy = is_id (id) ? get_copy (id) : NULL;
  g_autoptr (GdkPixbuf) image = copy != NULL ? read_image (copy, work, NULL) : NULL;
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
