/* For realpath(). NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _XOPEN_SOURCE 700

#include "config.h"

#include "host/sandbox.h"

#include "core/error.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#define FLATPAK_INFO "/.flatpak-info"

/* The fields of a line of /proc/self/mountinfo. */
enum {
  MOUNT_ROOT = 3,
  MOUNT_POINT,
  N_MOUNT_FIELDS
};

/* The nearest part of @path that exists, with no link in it, and a slash at its end. */
static char *
find_real_folder (const char *path)
{
  g_autofree char *part = g_canonicalize_filename (path, NULL);
  g_autofree char *real = NULL;

  while ((real = realpath (part, NULL)) == NULL) {
    char *parent = g_path_get_dirname (part);

    g_free (part);
    part = parent;
  }
  return g_strconcat (real, "/", NULL);
}

static bool
is_granted (GKeyFile *info, const char *point)
{
  g_auto (GStrv) grants = g_key_file_get_string_list (info, "Context", "filesystems", NULL, NULL);

  for (char **grant = grants; grant != NULL && *grant != NULL; grant++) {
    if (g_str_equal (g_strdelimit (*grant, ":", '\0'), point))
      return true;
  }
  return false;
}

/* Flatpak makes its own folders as fresh file systems in memory, or under “.flatpak”. */
static bool
is_own_mount (GKeyFile *info, const char *line, const char *root, const char *point)
{
  if (g_str_equal (point, "/") || strstr (root, "/.flatpak/") != NULL)
    return true;
  return strstr (line, " - tmpfs ") != NULL && g_str_equal (root, "/") && !is_granted (info, point);
}

bool
sandbox_hides (const char *path)
{
  g_autoptr (GKeyFile) info = g_key_file_new ();
  g_autofree char *mounts = NULL;
  g_autofree char *folder = NULL;
  g_auto (GStrv) lines = NULL;
  bool is_hidden = false;

  if (!g_key_file_load_from_file (info, FLATPAK_INFO, G_KEY_FILE_NONE, NULL) ||
      !g_file_get_contents ("/proc/self/mountinfo", &mounts, NULL, NULL))
    return false;

  folder = find_real_folder (path);
  lines = g_strsplit (mounts, "\n", -1);

  /* A later mount covers the earlier ones. */
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, " ", -1);
    g_autofree char *point = NULL;
    g_autofree char *prefix = NULL;

    if (g_strv_length (fields) < N_MOUNT_FIELDS)
      continue;
    point = g_strcompress (fields[MOUNT_POINT]);
    prefix = g_strconcat (point, g_str_equal (point, "/") ? "" : "/", NULL);
    if (g_str_has_prefix (folder, prefix))
      is_hidden = is_own_mount (info, *line, fields[MOUNT_ROOT], point);
  }
  return is_hidden;
}

bool
sandbox_fail_to_grant (const char *name, const char *folder, GError **error)
{
  g_autofree char *shown = g_utf8_make_valid (folder, -1);
  /* The sandbox does not know the shell's working folder unless that is granted. */
  g_autofree char *grant =
    g_path_is_absolute (folder) ? g_shell_quote (shown) : g_strdup ("\"$PWD\"");
  g_autofree char *command =
    g_strdup_printf ("flatpak run --filesystem=%s:create --command=recess-cli " APP_ID " …", grant);

  return fail_at (error, name, 0,
                  /* Translators: %s is a command to type. */
                  _ ("the Flatpak’s sandbox cannot reach this folder. To grant it, run: %s"),
                  command);
}
