#pragma once

#include "play/library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_APPLICATION (recess_application_get_type ())

G_DECLARE_FINAL_TYPE (RecessApplication, recess_application, RECESS, APPLICATION, AdwApplication)

RecessApplication *recess_application_new (void);

RecessLibrary *recess_application_get_library (RecessApplication *self);

G_END_DECLS
