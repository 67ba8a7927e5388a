/* The file that holds a player's progress in one game's course. It is a key file whose numbers only
 * rise, so two copies merge by taking the larger. learn/notebook.h knows what they mean. */
#pragma once

#include <glib.h>

#define LEARN_FOLDER "learn"

#define PROGRESS_GROUP "notebook" /* holds the version */
#define PROGRESS_VERSION 1
#define PROGRESS_MAX_BYTES (256 << 10)

GKeyFile *progress_new (void);

/* Fails with RECESS_ERROR_TOO_NEW when a later release wrote it, and otherwise with
 * RECESS_ERROR_INVALID. The message is a sentence for the player. */
GKeyFile *progress_parse (GBytes *bytes, GError **error);
GBytes *progress_to_bytes (GKeyFile *file);

void progress_merge (GKeyFile *own, GKeyFile *other);
