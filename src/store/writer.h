/* The one thread that changes the data folder. It does jobs in the order in which they were given,
 * writes what each has queued, and sleeps between them. */
#pragma once

#include "store/folder.h"

G_BEGIN_DECLS

#define RECESS_TYPE_WRITER (recess_writer_get_type ())

/* Signals:
 *   problem (const char *message)  for the player; a failure that goes on is told once */
G_DECLARE_FINAL_TYPE (RecessWriter, recess_writer, RECESS, WRITER, GObject)

RecessWriter *recess_writer_new (const char *path);
const char *recess_writer_get_path (RecessWriter *self);

typedef void (*WriterFunc) (Folder *folder, gpointer data);

/* Calls @run on that thread, then @done on the main thread. Either may be NULL. */
void recess_writer_add (RecessWriter *self, WriterFunc run, GDestroyNotify done, gpointer data);

/* Replaces a file, or with NULL removes it. */
void recess_writer_put (RecessWriter *self, const char *name, GBytes *bytes);

/* Answers @task, which it takes, on that thread. @data is the task's. */
typedef gpointer (*WriterAnswerFunc) (Folder *folder, gpointer data, GError **error);

void recess_writer_ask (RecessWriter *self, GTask *task, WriterAnswerFunc answer,
                        GDestroyNotify free_answer);

/* Waits for the thread. The folder is the caller's until the next job is added. */
Folder *recess_writer_wait (RecessWriter *self);

/* Whether the disk has refused something, which is then known only to the Folder. */
bool recess_writer_is_failing (RecessWriter *self);

/* For the main thread. They see what the disk has refused, but not the jobs still to be done, and
 * wait for the thread only while the disk is failing. */
GString *recess_writer_read (RecessWriter *self, const char *name, GError **error);
GPtrArray *recess_writer_list (RecessWriter *self, const char *subfolder);

/* Finishes every job, and tries again what the disk has refused. False if it still does. */
bool recess_writer_flush (RecessWriter *self);

void recess_writer_report (RecessWriter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
