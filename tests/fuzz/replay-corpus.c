/* Gives a target each file of its corpus, whole and cut short, with no need for libFuzzer. */
#include "fuzz/fuzz.h"

#define N_CUTS 16

static void
replay_file (gconstpointer path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  gsize size = 0;

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);

  for (gsize i = 0; i <= N_CUTS; i++)
    LLVMFuzzerTestOneInput ((const uint8_t *) contents, size * i / N_CUTS);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = NULL;
  const char *name;

  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  folder = g_dir_open (argv[1], 0, &error);
  g_assert_no_error (error);

  while ((name = g_dir_read_name (folder)) != NULL) {
    g_autofree char *test = g_strconcat ("/corpus/", name, NULL);

    g_test_add_data_func_full (test, g_build_filename (argv[1], name, NULL), replay_file, g_free);
  }
  return g_test_run ();
}
