/* Back Up and Restore. Each asks for its file, and says how it went. */
#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

void window_backup_write (RecessWindow *window);
void window_backup_restore (RecessWindow *window);

/* Asks whether to restore @file, if it is named as a backup is. */
bool window_backup_offer (RecessWindow *window, GFile *file);

G_END_DECLS
