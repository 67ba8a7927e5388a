/* The flags of this layer's properties. */
#pragma once

#include <glib-object.h>

#define READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define READ_WRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
