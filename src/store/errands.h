/* What the store asks of the writer's thread. An errand queues behind the writes, so it sees all of
 * them. Each takes @task, and answers it with a pointer or an error. */
#pragma once

#include "store/ledger.h"

/* Gives Statistics. */
void errand_find_statistics (Ledger *ledger, const Options *level, GTask *task);

/* Gives a Round, or G_IO_ERROR_NOT_FOUND. */
void errand_read_record (Ledger *ledger, const char *name, GTask *task);

/* Gives GBytes. */
void errand_write_csv (Ledger *ledger, GTask *task);

/* Gives anything but NULL. */
void errand_write_backup (Ledger *ledger, GBytes *settings, GFile *file, GTask *task);

/* Gives the backup's settings, as GBytes. */
void errand_merge_backup (Ledger *ledger, GFile *file, GTask *task);
