#include "core/error.h"
#include "ui/games/fifteen/fifteen-photo.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#define SIDE 200

static GByteArray *
encode_noise (const char *format)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, SIDE, SIDE);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  char *data;
  gsize length;

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (image); i++)
    gdk_pixbuf_get_pixels (image)[i] = (guint8) g_rand_int (random);
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &data, &length, format, NULL, NULL));
  return g_byte_array_new_take ((guint8 *) data, length);
}

static char *
import (const guint8 *data, gsize length, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "photo", NULL);

  g_assert_true (
    g_file_set_contents (g_file_peek_path (file), (const char *) data, (gssize) length, NULL));
  return fifteen_photo_import (file, error);
}

static void
assert_accepted (const GByteArray *image)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *id = import (image->data, image->len, &error);
  cairo_surface_t *copy;

  g_assert_no_error (error);
  copy = fifteen_photo_load (id);
  g_assert_cmpint (cairo_image_surface_get_width (copy), ==, SIDE);
  cairo_surface_destroy (copy);
}

static void
assert_refused (const guint8 *data, gsize length, RecessError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (import (data, length, &error));
  g_assert_error (error, RECESS_ERROR, (int) code);
}

static void
test_an_image_that_is_cut_short_is_refused (void)
{
  static const char *const formats[] = { "jpeg", "png", "bmp", "tiff" };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_autoptr (GByteArray) image = encode_noise (formats[i]);

    assert_accepted (image);
    for (guint quarters = 0; quarters < 4; quarters++)
      assert_refused (image->data, image->len * quarters / 4, RECESS_ERROR_INVALID);
  }
}

/* A camera puts a whole small JPEG in a segment at the start, and a phone adds a film at the end.
 */
static void
test_only_a_jpegs_own_end_counts (void)
{
  static const guint8 with_thumbnail[] = { 0xff, 0xd8, 0xff, 0xe2, 0, 6, 0xff, 0xd8, 0xff, 0xd9 };
  g_autoptr (GByteArray) image = encode_noise ("jpeg");

  g_byte_array_remove_range (image, 0, 2);
  g_byte_array_prepend (image, with_thumbnail, sizeof with_thumbnail);
  assert_refused (image->data, image->len - 100, RECESS_ERROR_INVALID);

  g_byte_array_append (image, (const guint8 *) "ftypmp42", 8);
  assert_accepted (image);
}

/* Its pixels are cut short too, so whatever decoded them first would call it damaged. */
static void
test_a_huge_image_is_refused_from_its_header (void)
{
  static const guint8 png[] = {
    /* 14,200 pixels each way */
    0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0x00, 0x00, 0x00, 0x0d, 0x49, 0x48,
    0x44, 0x52, 0x00, 0x00, 0x37, 0x78, 0x00, 0x00, 0x37, 0x78, 0x08, 0x02, 0x00, 0x00,
    0x00, 0xda, 0x93, 0x64, 0xc6, 0x00, 0x00, 0x00, 0x09, 0x49, 0x44, 0x41, 0x54, 0x78,
    0x9c, 0x63, 0x00, 0x00, 0x00, 0x01, 0x00, 0x01, 0x5e, 0xff, 0x7d, 0xf9, 0x00, 0x00,
    0x00, 0x00, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82,
  };
  g_autoptr (GByteArray) jpeg = encode_noise ("jpeg");
  guint frame = 0;

  assert_refused (png, sizeof png, RECESS_ERROR_TOO_LARGE);

  while (memcmp (&jpeg->data[frame], "\xff\xc0", 2) != 0)
    frame++;
  jpeg->data[frame + 5] = jpeg->data[frame + 7] = 15000 / 256;
  assert_refused (jpeg->data, jpeg->len / 2, RECESS_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("recess-photo-XXXXXX", NULL);
  int status;

  /* GLib's own isolation would also hide the system's image loaders. */
  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fifteen/photo/an-image-that-is-cut-short-is-refused",
                   test_an_image_that_is_cut_short_is_refused);
  g_test_add_func ("/fifteen/photo/only-a-jpegs-own-end-counts", test_only_a_jpegs_own_end_counts);
  g_test_add_func ("/fifteen/photo/a-huge-image-is-refused-from-its-header",
                   test_a_huge_image_is_refused_from_its_header);
  status = g_test_run ();

  g_spawn_sync (NULL, (char *[]){ (char *) "rm", (char *) "-r", folder, NULL }, NULL,
                G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
  return status;
}
