/* Walks a binary replay. Reading past the end gives zeros and is remembered, so a reader takes a
 * whole section and then asks once whether it was there. */
#pragma once

#include "formats/document.h"
#include "games/mines/formats/playback.h"

typedef struct {
  const guint8 *data;
  gsize size;
  gsize at;
  bool is_cut_short;
} Bytes;

/* Reads one format from @bytes into a MinesPlayback. Its errors name no file. */
typedef MinesPlayback *(*BytesReader) (Bytes *bytes, GError **error);

Bytes bytes_new (const Document *document);

/* As Format.read. */
bool bytes_read_replay (const Document *document, BytesReader read, GPtrArray *rounds,
                        GError **error);

/* Whether the file's name ends in @suffix, so that it is damaged rather than something else. */
bool document_is_named (const Document *document, const char *suffix);

/* Big-endian, of up to four bytes. */
guint32 bytes_take (Bytes *bytes, int length);
int bytes_take_signed (Bytes *bytes, int length);

/* Each returns where what it passed over begins. A string ends with a zero. */
const char *bytes_skip (Bytes *bytes, gsize length);
const char *bytes_skip_string (Bytes *bytes);

/* A count of mines, each a byte of column and a byte of row that count from @origin. */
typedef struct {
  int width;
  int height;
  int n_mines;
  int origin;
  bool row_comes_first;
} MineList;

/* The layout, one bool a square. */
bool *bytes_take_mines (Bytes *bytes, MineList list, GError **error);

/* Fails if the file has ended too soon. */
bool bytes_check (const Bytes *bytes, GError **error);

/* Blames the byte that is @back from the place reached, unless the file has ended too soon. */
bool bytes_fail (const Bytes *bytes, gsize back, GError **error);

/* For what a format allows and Recess cannot play. @variant is translated. */
bool bytes_fail_variant (const char *format, const char *variant, GError **error);
bool bytes_fail_version (const char *format, guint version, GError **error);

/* EVF and RMV number their kinds of game alike, as far as it matters here. */
bool bytes_check_mode (const char *format, guint mode, GError **error);

/* Fails when the file states an ending that its clicks do not reach. */
bool bytes_check_ending (const Bytes *bytes, const MinesPlayback *playback, Status stated,
                         GError **error);
