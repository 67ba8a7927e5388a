/* What older versions of GTK tell a screen reader of their own widgets. */
#pragma once

/* Mends that for every widget that is shown from now on. Call it once. */
void compat_mend_names (void);
