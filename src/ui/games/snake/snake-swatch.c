#include "ui/games/snake/snake-swatch.h"

#include "ui/games/snake/snake-head.h"
#include "ui/games/snake/snake-spine.h"

#define SWATCH_HEIGHT 16
#define SWATCH_LENGTH 2

/* So far behind the tail's cell that the snake counts as grown. */
#define N_HIDDEN 8

void
snake_swatch_draw (cairo_t *cr, const SnakeSkin *skin, int length)
{
  g_autofree SnakeJoint *joints = g_new (SnakeJoint, N_HIDDEN + length + 1);
  const SnakeSpine spine = { joints, 0, N_HIDDEN + length - 1 };
  const SnakeHead head = { GRAPHENE_POINT_INIT (length - 0.5F, 0.5F), .girth = 1 };

  for (int i = 0; i <= N_HIDDEN + length; i++)
    joints[i] = (SnakeJoint){ { i - N_HIDDEN, 0 }, DIRECTION_RIGHT };
  snake_spine_draw (&spine, cr, skin, N_HIDDEN - 0.5, spine.neck);
  snake_head_draw (&head, cr, skin);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer seat)
{
  const RecessPalette palette = palette_for_widget (GTK_WIDGET (area));
  const SnakeSkin skin = snake_skin_new ((SnakePattern) GPOINTER_TO_INT (seat), &palette);
  const double size = MIN (height, width / (SWATCH_LENGTH + 0.05));

  cairo_translate (cr, 0, (height - size) / 2);
  cairo_scale (cr, size, size);
  snake_swatch_draw (cr, &skin, SWATCH_LENGTH);
}

GtkWidget *
recess_snake_swatch_new (int seat)
{
  GtkWidget *area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_LENGTH * SWATCH_HEIGHT + 1,
                  "content-height", SWATCH_HEIGHT, "valign", GTK_ALIGN_CENTER, "accessible-role",
                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, GINT_TO_POINTER (seat), NULL);
  return area;
}
