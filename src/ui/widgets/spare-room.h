/* Shows its child where there is room for all of it, and asks for no room itself. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RECESS_TYPE_SPARE_ROOM (recess_spare_room_get_type ())

G_DECLARE_FINAL_TYPE (RecessSpareRoom, recess_spare_room, RECESS, SPARE_ROOM, AdwBin)

G_END_DECLS
