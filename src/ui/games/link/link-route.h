/* Draws the line between two tiles. */
#pragma once

#include "games/link/path.h"
#include "ui/board/board.h"

G_BEGIN_DECLS

typedef enum {
  LINK_ROUTE_MADE,
  LINK_ROUTE_OFFERED, /* by a hint */
  LINK_ROUTE_FATAL,   /* by a review */
  LINK_ROUTE_REFUSED, /* with its turns numbered */
} LinkRouteStyle;

/* Both have no corners when there is no route. */
LinkPath link_route_from_events (const GArray *events);
LinkPath link_route_from_hint (const Hint *hint);

void link_route_snapshot (RecessBoard *board, GtkSnapshot *snapshot, const LinkPath *path,
                          LinkRouteStyle style, double opacity);

/* For a tile that no route reaches. */
void link_route_snapshot_cross (RecessBoard *board, GtkSnapshot *snapshot, Cell cell);

G_END_DECLS
