/* The copies of the player's photos, which rounds name by their EXTRA_PICTURE. */
#pragma once

#include "store/writer.h"

#define PICTURE_FOLDER "pictures"

/* Has the writer remove each copy that no record names, and that is not among @chosen. Takes
 * @chosen, an array of names. */
void pictures_prune (RecessWriter *writer, GPtrArray *chosen);
