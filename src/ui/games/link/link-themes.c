#include "ui/games/link/link-themes.h"

#include "ui/board/svg.h"

#include <stdlib.h>
#include <string.h>

#define SUFFIX ".svg"

static int
compare_ids (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
link_themes_list (const char *kind)
{
  g_autofree char *folder = g_strconcat (SVG_ART_PATH "link/", kind, NULL);
  GStrv ids = g_resources_enumerate_children (folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (char **id = ids; *id != NULL; id++)
    (*id)[strlen (*id) - strlen (SUFFIX)] = '\0';
  qsort (ids, g_strv_length (ids), sizeof *ids, compare_ids);
  return ids;
}

static void
collect_title (GMarkupParseContext *context, const char *text, gsize length, gpointer titles,
               GError **error)
{
  if (g_strcmp0 (g_markup_parse_context_get_element (context), "title") == 0)
    g_ptr_array_add (titles, g_strndup (text, length));
}

static LinkTheme *
load_theme (const char *file)
{
  static const GMarkupParser parser = { .text = collect_title };
  g_autofree char *path = g_strconcat (SVG_ART_PATH, file, NULL);
  g_autoptr (GBytes) svg = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GMarkupParseContext) context = NULL;
  GPtrArray *titles;
  LinkTheme *theme;

  if (svg == NULL)
    return NULL;

  titles = g_ptr_array_new ();
  context = g_markup_parse_context_new (&parser, 0, titles, NULL);
  if (!g_markup_parse_context_parse (context, g_bytes_get_data (svg, NULL),
                                     (gssize) g_bytes_get_size (svg), NULL))
    g_critical ("%s is not well formed", path);
  g_ptr_array_add (titles, NULL);

  theme = g_new (LinkTheme, 1);
  *theme = (LinkTheme){ g_strdup (file), (GStrv) g_ptr_array_free (titles, FALSE) };
  return theme;
}

const LinkTheme *
link_themes_get (const char *kind, const char *id)
{
  static GHashTable *themes;
  g_autofree char *file = g_strconcat ("link/", kind, "/", id, SUFFIX, NULL);

  if (themes == NULL)
    themes = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (themes, file))
    g_hash_table_insert (themes, g_strdup (file), load_theme (file));
  return g_hash_table_lookup (themes, file);
}

const LinkTheme *
link_themes_get_chosen (const char *kind, GSettings *settings)
{
  g_autofree char *id = g_settings_get_string (settings, kind);
  const LinkTheme *theme = link_themes_get (kind, id);
  g_autoptr (GVariant) fallback = NULL;

  if (theme != NULL)
    return theme;

  /* A later release may have chosen one that this one lacks. */
  fallback = g_settings_get_default_value (settings, kind);
  return link_themes_get (kind, g_variant_get_string (fallback, NULL));
}
