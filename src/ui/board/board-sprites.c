#include "ui/board/board-sprites.h"

/* Past this size, the cache drops its oldest quarter. Nodes keep their own hold on the pixels that
 * they show, so that costs only the drawing of what changes next. */
#define MAX_BYTES ((gsize) 16 * 1024 * 1024)
#define BYTES_OF_BOOKKEEPING 1024

typedef struct {
  cairo_surface_t *surface;
  GskRenderNode *node; /* made on first use; an unchanged node costs the renderer nothing */
  guint serial;        /* how many were drawn before it */
} Sprite;

struct BoardSprites {
  BoardSpriteFunc draw;
  gpointer owner;
  int size;
  int scale;
  GHashTable *by_key;
  guint n_drawn;
};

static void
sprite_free (gpointer data)
{
  Sprite *sprite = data;

  g_clear_pointer (&sprite->node, gsk_render_node_unref);
  cairo_surface_destroy (sprite->surface);
  g_free (sprite);
}

BoardSprites *
board_sprites_new (BoardSpriteFunc draw, gpointer owner)
{
  BoardSprites *sprites = g_new (BoardSprites, 1);

  *sprites = (BoardSprites){
    .draw = draw,
    .owner = owner,
    .size = 1,
    .scale = 1,
    .by_key = g_hash_table_new_full (NULL, NULL, NULL, sprite_free),
  };
  return sprites;
}

void
board_sprites_free (BoardSprites *sprites)
{
  g_hash_table_unref (sprites->by_key);
  g_free (sprites);
}

void
board_sprites_clear (BoardSprites *sprites)
{
  g_hash_table_remove_all (sprites->by_key);
}

gboolean
board_sprites_set_size (BoardSprites *sprites, int size, int scale)
{
  if (sprites->size == size && sprites->scale == scale)
    return FALSE;

  sprites->size = size;
  sprites->scale = scale;
  board_sprites_clear (sprites);
  return TRUE;
}

gboolean
board_sprites_has (const BoardSprites *sprites, guint32 key)
{
  return g_hash_table_contains (sprites->by_key, GUINT_TO_POINTER (key));
}

cairo_t *
board_sprites_create_canvas (const BoardSprites *sprites, int columns, int rows)
{
  int side = sprites->size * sprites->scale;
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, columns * side, rows * side);

  cairo_surface_set_device_scale (surface, sprites->scale, sprites->scale);

  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

GskRenderNode *
board_sprites_create_node (cairo_surface_t *picture, graphene_rect_t bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, picture, bounds.origin.x, bounds.origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

static cairo_surface_t *
render (const BoardSprites *sprites, guint32 key)
{
  cairo_t *cr = board_sprites_create_canvas (sprites, 1, 1);
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));

  cairo_scale (cr, sprites->size, sprites->size);
  sprites->draw (sprites->owner, cr, key, sprites->size);
  cairo_destroy (cr);
  return surface;
}

static gboolean
is_older (gpointer key, gpointer sprite, gpointer serial)
{
  return ((const Sprite *) sprite)->serial < GPOINTER_TO_UINT (serial);
}

static void
drop_oldest (BoardSprites *sprites)
{
  guint first_kept = sprites->n_drawn - g_hash_table_size (sprites->by_key) * 3 / 4;

  g_hash_table_foreach_remove (sprites->by_key, is_older, GUINT_TO_POINTER (first_kept));
}

static Sprite *
get_sprite (BoardSprites *sprites, guint32 key)
{
  Sprite *sprite = g_hash_table_lookup (sprites->by_key, GUINT_TO_POINTER (key));

  if (sprite != NULL)
    return sprite;

  gsize side = (gsize) sprites->size * sprites->scale;

  if (g_hash_table_size (sprites->by_key) * (4 * side * side + BYTES_OF_BOOKKEEPING) > MAX_BYTES)
    drop_oldest (sprites);

  sprite = g_new0 (Sprite, 1);
  sprite->surface = render (sprites, key);
  sprite->serial = sprites->n_drawn++;
  g_hash_table_insert (sprites->by_key, GUINT_TO_POINTER (key), sprite);
  return sprite;
}

void
board_sprites_paint (BoardSprites *sprites, cairo_t *cr, guint32 key, int x, int y)
{
  cairo_set_source_surface (cr, get_sprite (sprites, key)->surface, x, y);
  cairo_rectangle (cr, x, y, sprites->size, sprites->size);
  cairo_fill (cr);
}

void
board_sprites_append (BoardSprites *sprites, GtkSnapshot *snapshot, guint32 key)
{
  Sprite *sprite = get_sprite (sprites, key);

  if (sprite->node == NULL)
    sprite->node = board_sprites_create_node (
      sprite->surface, GRAPHENE_RECT_INIT (0, 0, sprites->size, sprites->size));
  gtk_snapshot_append_node (snapshot, sprite->node);
}
