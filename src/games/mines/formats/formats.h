/* Other programs' formats. Each function is the part of a Format that its name says. */
#pragma once

#include "formats/format.h"

extern const Format mines_formats[];

/* Boards: Simon Tatham's game IDs and saves, PTTACG's links, and MBF as bytes or as hex. */
bool mines_read_tatham_line (const char *line, GPtrArray *rounds, GError **error);
bool mines_read_tatham_save (const Document *document, GPtrArray *rounds, GError **error);
bool mines_read_pttacg_line (const char *line, GPtrArray *rounds, GError **error);
bool mines_read_mbf (const Document *document, GPtrArray *rounds, GError **error);
GBytes *mines_write_mbf (const Round *round, GError **error);

/* Replays, which hold a layout and what the mouse did. */
bool mines_read_avf (const Document *document, GPtrArray *rounds, GError **error);
bool mines_read_evf (const Document *document, GPtrArray *rounds, GError **error);
bool mines_read_mvf (const Document *document, GPtrArray *rounds, GError **error);
bool mines_read_rmv (const Document *document, GPtrArray *rounds, GError **error);
bool mines_read_rawvf (const Document *document, GPtrArray *rounds, GError **error);
GBytes *mines_write_rawvf (const Round *round, GError **error);

/* For the writers: fails until the round's mines are laid. */
bool mines_check_laid (const Round *round, GError **error);
