#include "ui/board/sprites.h"

/* Past this size, the cache drops its oldest quarter. Nodes keep their own hold on the pixels that
 * they show, so that costs only the drawing of what changes next. */
#define MAX_BYTES ((gsize) 32 * 1024 * 1024)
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
  GHashTable *by_look;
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
    .by_look = g_hash_table_new_full (NULL, NULL, NULL, sprite_free),
  };
  return sprites;
}

void
board_sprites_free (BoardSprites *sprites)
{
  g_hash_table_unref (sprites->by_look);
  g_free (sprites);
}

void
board_sprites_clear (BoardSprites *sprites)
{
  g_hash_table_remove_all (sprites->by_look);
}

void
board_sprites_set_size (BoardSprites *sprites, int size)
{
  if (sprites->size != size)
    board_sprites_clear (sprites);
  sprites->size = size;
}

bool
board_sprites_has (const BoardSprites *sprites, RecessLook look)
{
  return g_hash_table_contains (sprites->by_look, GUINT_TO_POINTER (look));
}

static cairo_surface_t *
render (const BoardSprites *sprites, RecessLook look)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, sprites->size, sprites->size);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, sprites->size, sprites->size);
  sprites->draw (sprites->owner, cr, look, sprites->size);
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
  guint first_kept = sprites->n_drawn - g_hash_table_size (sprites->by_look) * 3 / 4;

  g_hash_table_foreach_remove (sprites->by_look, is_older, GUINT_TO_POINTER (first_kept));
}

static Sprite *
get_sprite (BoardSprites *sprites, RecessLook look)
{
  Sprite *sprite = g_hash_table_lookup (sprites->by_look, GUINT_TO_POINTER (look));

  if (sprite != NULL)
    return sprite;

  gsize side = sprites->size;

  if (g_hash_table_size (sprites->by_look) * (4 * side * side + BYTES_OF_BOOKKEEPING) > MAX_BYTES)
    drop_oldest (sprites);

  sprite = g_new0 (Sprite, 1);
  sprite->surface = render (sprites, look);
  sprite->serial = sprites->n_drawn++;
  g_hash_table_insert (sprites->by_look, GUINT_TO_POINTER (look), sprite);
  return sprite;
}

void
board_sprites_paint (BoardSprites *sprites, cairo_t *cr, RecessLook look, int x, int y)
{
  cairo_set_source_surface (cr, get_sprite (sprites, look)->surface, x, y);
  cairo_rectangle (cr, x, y, sprites->size, sprites->size);
  cairo_fill (cr);
}

GskRenderNode *
board_sprites_get_node (BoardSprites *sprites, const Raster *raster, RecessLook look)
{
  Sprite *sprite = get_sprite (sprites, look);

  if (sprite->node == NULL)
    sprite->node = raster_create_node (raster, sprite->surface,
                                       GRAPHENE_RECT_INIT (0, 0, sprites->size, sprites->size));
  return sprite->node;
}
