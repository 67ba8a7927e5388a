/* Back Up and Restore. Each asks for its file, and says how it went. */
#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

void window_backup_write (RecessWindow *window);
void window_backup_restore (RecessWindow *window);

G_END_DECLS
