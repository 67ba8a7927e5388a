/* The order in which a method brings the tiles home, in the sections that a player thinks in.
 * Drills, the review and splits all measure a game by it. */
#pragma once

#include "games/fifteen/constructive.h"

typedef enum {
  FIFTEEN_SECTION_ROW_START, /* all of a row but its last two tiles */
  FIFTEEN_SECTION_ROW_END,
  FIFTEEN_SECTION_COLUMN,
  FIFTEEN_SECTION_LAST_ROWS,
} FifteenSectionKind;

/* The method's tiles from @first up to, and without, @end. */
typedef struct {
  FifteenSectionKind kind;
  int first;
  int end;
} FifteenSection;

typedef struct {
  FifteenOrder order;
  int *tiles;
  FifteenSection *sections;
  int n_sections;
} FifteenMethod;

FifteenMethod *fifteen_method_new (int width, int height, FifteenOrder order);
void fifteen_method_free (FifteenMethod *self);

/* Whether the method's first @n_tiles tiles are home. */
bool fifteen_method_has_placed (const FifteenMethod *self, const FifteenPosition *position,
                                int n_tiles);

/* The index of the first section, from @from on, that is not finished; n_sections when solved. */
int fifteen_method_find_section (const FifteenMethod *self, const FifteenPosition *position,
                                 int from);

/* The moves that the method takes to bring its first @n_tiles tiles home. Adds a bit for each
 * FifteenStepKind that it needs to @kinds, which may be NULL. */
int fifteen_method_count_moves (const FifteenMethod *self, const FifteenPosition *position,
                                int n_tiles, guint *kinds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FifteenMethod, fifteen_method_free)
