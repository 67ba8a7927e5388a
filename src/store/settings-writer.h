/* A settings backend that leaves the disk to a worker.
 *
 * A Flatpak keeps its settings in a key file. GLib's backend for that rewrites and syncs the file
 * before a change returns, and may be used by only one thread. This one reads through it, holds
 * each change in memory, and has the worker write with a key-file backend of its own. */
#pragma once

#include <gio/gio.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

G_BEGIN_DECLS

#define RECESS_TYPE_SETTINGS_WRITER (recess_settings_writer_get_type ())

G_DECLARE_FINAL_TYPE (RecessSettingsWriter, recess_settings_writer, RECESS, SETTINGS_WRITER,
                      GSettingsBackend)

/* NULL where the default backend is no key file, and so writes in the background by itself. */
RecessSettingsWriter *recess_settings_writer_get_default (void);

/* Changes that another program makes are seen in these settings too. */
GSettings *recess_settings_writer_open (RecessSettingsWriter *self, GSettingsSchema *schema);

/* Waits until every change is on disk. */
void recess_settings_writer_flush (RecessSettingsWriter *self);

G_END_DECLS
