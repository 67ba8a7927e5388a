#include "store/settings-writer.h"

#include "store/jobs.h"

#include <stdbool.h>
#include <string.h>

struct _RecessSettingsWriter {
  GSettingsBackend parent_instance;

  GSettingsBackend *key_file; /* only read */
  GTree *changes;             /* each path to its value, or to NULL if it was reset */
  GHashTable *watched;        /* a schema's path to its settings in the key file */
  Jobs *jobs;
  int n_writes_pending;
};

G_DEFINE_FINAL_TYPE (RecessSettingsWriter, recess_settings_writer, G_TYPE_SETTINGS_BACKEND)

typedef struct {
  RecessSettingsWriter *writer;
  GTree *changes;
} Write;

static int
compare_paths (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

static void
free_value (gpointer value)
{
  g_clear_pointer (&value, g_variant_unref);
}

static GTree *
create_changes (void)
{
  return g_tree_new_full (compare_paths, NULL, g_free, free_value);
}

static gboolean
add_change (gpointer path, gpointer value, gpointer changes)
{
  g_tree_insert (changes, g_strdup (path), value != NULL ? g_variant_ref (value) : NULL);
  return FALSE;
}

/* A new backend reads the file afresh. Its monitors get a context that never runs. */
static void
run_write (gpointer data)
{
  const Write *write = data;
  g_autoptr (GMainContext) context = g_main_context_new ();
  GSettingsBackend *key_file;

  g_main_context_push_thread_default (context);
  key_file = g_object_new (G_OBJECT_TYPE (write->writer->key_file), NULL);
  G_SETTINGS_BACKEND_GET_CLASS (key_file)->write_tree (key_file, write->changes, NULL);
  g_object_unref (key_file);
  g_main_context_pop_thread_default (context);
}

static void
finish_write (gpointer data)
{
  g_autofree Write *write = data;

  write->writer->n_writes_pending--;
  g_tree_unref (write->changes);
}

/* All of them each time, so that a write that failed is made up for by the next. */
static void
submit_changes (RecessSettingsWriter *self)
{
  const Write write = { self, create_changes () };

  g_tree_foreach (self->changes, add_change, write.changes);
  self->n_writes_pending++;
  jobs_add (self->jobs, run_write, finish_write, g_memdup2 (&write, sizeof write));
}

static GVariant *
recess_settings_writer_read (GSettingsBackend *backend, const char *path, const GVariantType *type,
                             gboolean wants_default)
{
  RecessSettingsWriter *self = RECESS_SETTINGS_WRITER (backend);
  gpointer value;

  if (!wants_default && g_tree_lookup_extended (self->changes, path, NULL, &value))
    return value != NULL ? g_variant_ref (value) : NULL;

  return G_SETTINGS_BACKEND_GET_CLASS (self->key_file)
    ->read (self->key_file, path, type, wants_default);
}

static gboolean
recess_settings_writer_write (GSettingsBackend *backend, const char *path, GVariant *value,
                              gpointer origin)
{
  RecessSettingsWriter *self = RECESS_SETTINGS_WRITER (backend);

  add_change ((gpointer) path, value, self->changes);
  submit_changes (self);
  g_settings_backend_changed (backend, path, origin);
  return TRUE;
}

static gboolean
recess_settings_writer_write_tree (GSettingsBackend *backend, GTree *changes, gpointer origin)
{
  RecessSettingsWriter *self = RECESS_SETTINGS_WRITER (backend);

  g_tree_foreach (changes, add_change, self->changes);
  submit_changes (self);
  g_settings_backend_changed_tree (backend, changes, origin);
  return TRUE;
}

static void
recess_settings_writer_reset (GSettingsBackend *backend, const char *path, gpointer origin)
{
  recess_settings_writer_write (backend, path, NULL, origin);
}

static gboolean
recess_settings_writer_get_writable (GSettingsBackend *backend, const char *path)
{
  GSettingsBackend *key_file = RECESS_SETTINGS_WRITER (backend)->key_file;

  return G_SETTINGS_BACKEND_GET_CLASS (key_file)->get_writable (key_file, path);
}

static void
recess_settings_writer_class_init (RecessSettingsWriterClass *klass)
{
  GSettingsBackendClass *backend_class = G_SETTINGS_BACKEND_CLASS (klass);

  backend_class->read = recess_settings_writer_read;
  backend_class->write = recess_settings_writer_write;
  backend_class->write_tree = recess_settings_writer_write_tree;
  backend_class->reset = recess_settings_writer_reset;
  backend_class->get_writable = recess_settings_writer_get_writable;
}

static void
recess_settings_writer_init (RecessSettingsWriter *self)
{
  self->key_file = g_settings_backend_get_default ();
  self->changes = create_changes ();
  self->watched = g_hash_table_new (g_str_hash, g_str_equal);
  self->jobs = jobs_new ();
}

RecessSettingsWriter *
recess_settings_writer_get_default (void)
{
  static RecessSettingsWriter *writer;
  g_autoptr (GSettingsBackend) backend = g_settings_backend_get_default ();

  if (writer == NULL && g_str_equal (G_OBJECT_TYPE_NAME (backend), "GKeyfileSettingsBackend"))
    writer = g_object_new (RECESS_TYPE_SETTINGS_WRITER, NULL);

  return writer;
}

/* The key file has the last word, unless it may be about to change again. */
static void
on_key_file_changed (RecessSettingsWriter *self, const char *key, GSettings *settings)
{
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;

  g_object_get (settings, "path", &folder, NULL);
  path = g_strconcat (folder, key, NULL);

  if (self->n_writes_pending > 0 && g_tree_lookup_extended (self->changes, path, NULL, NULL))
    return;

  g_tree_remove (self->changes, path);
  g_settings_backend_changed (G_SETTINGS_BACKEND (self), path, NULL);
}

GSettings *
recess_settings_writer_open (RecessSettingsWriter *self, GSettingsSchema *schema)
{
  const char *path = g_settings_schema_get_path (schema);

  if (!g_hash_table_contains (self->watched, path)) {
    GSettings *watched = g_settings_new_full (schema, self->key_file, NULL);

    g_signal_connect_swapped (watched, "changed", G_CALLBACK (on_key_file_changed), self);
    g_hash_table_insert (self->watched, (gpointer) path, watched);
  }

  return g_settings_new_full (schema, G_SETTINGS_BACKEND (self), NULL);
}

void
recess_settings_writer_flush (RecessSettingsWriter *self)
{
  jobs_finish (self->jobs);
}
