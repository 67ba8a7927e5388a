#include "ui/games/link/link-picture.h"

#include "ui/board/paint.h"

#define OUTLINE 0.75
#define HIGH_CONTRAST_OUTLINE 1.0
#define CENTRE (LINK_FACE_UNITS / 2)

static void
trace_ellipse (cairo_t *cr, const double *n)
{
  cairo_save (cr);
  cairo_translate (cr, n[0], n[1]);
  cairo_rotate (cr, n[4] * G_PI / 180);
  cairo_scale (cr, n[2], n[3]);
  paint_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

static void
trace_quadratic (cairo_t *cr, const double *n)
{
  double x;
  double y;

  cairo_get_current_point (cr, &x, &y);
  cairo_curve_to (cr, (x + 2 * n[0]) / 3, (y + 2 * n[1]) / 3, (2 * n[0] + n[2]) / 3,
                  (2 * n[1] + n[3]) / 3, n[2], n[3]);
}

static void
trace_command (cairo_t *cr, char command, const double *n)
{
  if (command == 'M')
    cairo_move_to (cr, n[0], n[1]);
  else if (command == 'L')
    cairo_line_to (cr, n[0], n[1]);
  else if (command == 'Q')
    trace_quadratic (cr, n);
  else if (command == 'C')
    cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
  else if (command == 'O')
    paint_circle (cr, n[0], n[1], n[2]);
  else if (command == 'E')
    trace_ellipse (cr, n);
  else if (command == 'Z')
    cairo_close_path (cr);
}

/* Gives 0, and stays put, where a command's numbers have ended. */
static double
read_number (const char **path)
{
  char *end;
  double number = g_ascii_strtod (*path, &end);

  *path = end;
  return number;
}

static void
trace_commands (cairo_t *cr, const char *path)
{
  while (*path != '\0') {
    char command = *path++;
    double numbers[6];

    for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
      numbers[i] = read_number (&path);
    trace_command (cr, command, numbers);
  }
}

static void
trace_path (cairo_t *cr, const char *path)
{
  bool is_mirrored = *path == '|';
  int n_copies = *path == '*' ? g_ascii_digit_value (path[1]) : 1 + is_mirrored;

  cairo_save (cr);
  for (int i = 0; i < n_copies; i++) {
    trace_commands (cr, path);
    cairo_translate (cr, CENTRE, CENTRE);
    if (is_mirrored)
      cairo_scale (cr, -1, 1);
    else
      cairo_rotate (cr, 2 * G_PI / n_copies);
    cairo_translate (cr, -CENTRE, -CENTRE);
  }
  cairo_restore (cr);
}

/* A deep shade of each part's own colour keeps a pale one visible, without looking inked. */
static void
draw_outline (cairo_t *cr, const LinkLayer *layer, const RecessPalette *palette)
{
  double depth = palette->dark ? 0.72 : 0.56;
  double width = palette->high_contrast ? HIGH_CONTRAST_OUTLINE : OUTLINE;

  trace_path (cr, layer->path);
  paint_stroke (
    cr,
    paint_mix (paint_rgb (layer->color), paint_rgb (0x1d1230), palette->high_contrast ? 1 : depth),
    layer->pen + 2 * width);
}

/* On a dark tile, deep colours are lightened so that the silhouette still stands out. */
static GdkRGBA
choose_color (const LinkLayer *layer, const RecessPalette *palette)
{
  GdkRGBA color = paint_rgb (layer->color);
  double luma = 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue;

  if (!palette->dark || layer->ink == LINK_INK_DETAIL)
    return color;
  return paint_mix (color, paint_rgb (0xffffff), MAX (0, 0.62 - luma));
}

static void
draw_layer (cairo_t *cr, const LinkLayer *layer, const LinkLayer *body,
            const RecessPalette *palette)
{
  cairo_save (cr);
  if (layer->ink == LINK_INK_SHADE) {
    trace_path (cr, body->path);
    cairo_clip (cr);
  }

  trace_path (cr, layer->path);
  paint_set_color (cr, choose_color (layer, palette));
  cairo_set_line_width (cr, layer->pen);
  if (layer->pen > 0)
    cairo_stroke (cr);
  else
    cairo_fill (cr);
  cairo_restore (cr);
}

void
link_picture_draw (cairo_t *cr, const LinkFace *face, const RecessPalette *palette)
{
  const LinkLayer *body = face->layers;

  cairo_save (cr);
  cairo_scale (cr, 1 / LINK_FACE_UNITS, 1 / LINK_FACE_UNITS);
  paint_set_round_pen (cr);

  /* All outlines go first, so that parts that touch share one silhouette. */
  for (const LinkLayer *layer = face->layers; layer->path != NULL; layer++)
    if (layer->ink == LINK_INK_BODY)
      draw_outline (cr, layer, palette);

  for (const LinkLayer *layer = face->layers; layer->path != NULL; layer++) {
    if (layer->ink == LINK_INK_BODY && layer->pen == 0)
      body = layer;
    draw_layer (cr, layer, body, palette);
  }
  cairo_restore (cr);
}
