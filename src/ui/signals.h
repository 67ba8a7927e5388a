#pragma once

#include <glib-object.h>

/* Calls @method on @owner, a GObject, for as long as that lives. */
#define connect_swapped(instance, signal, method, owner) \
  g_signal_connect_object ((instance), (signal), G_CALLBACK (method), (owner), G_CONNECT_SWAPPED)
